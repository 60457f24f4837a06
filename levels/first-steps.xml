<?xml version="1.0" encoding="UTF-8"?>
<SokobanLevels>
  <Title>First Steps</Title>
  <Description>Small levels that each teach one idea, from a first push to puzzles that need a plan. Five of them limit the number of moves.</Description>
  <Email></Email>
  <Url></Url>
  <LevelCollection Copyright="Sokoban Sharp" MaxWidth="10" MaxHeight="9">
    <Level Id="Good Morning" Width="8" Height="6" Notes="Push the yellow box onto the pink goal.">
      <L> ######</L>
      <L>##    ##</L>
      <L>#  $ . #</L>
      <L># @    #</L>
      <L>##    ##</L>
      <L> ######</L>
    </Level>
    <Level Id="Round the Corner" Width="7" Height="7" Notes="You can push but never pull, so keep the box out of corners.">
      <L>######</L>
      <L>#    ##</L>
      <L>#@$   #</L>
      <L>###   #</L>
      <L>  ## ##</L>
      <L>   #.#</L>
      <L>   ###</L>
    </Level>
    <Level Id="There and Back" Width="10" Height="5" MaxMoves="15" Notes="Push a box away from its goal if that lets you get behind it.">
      <L>#########</L>
      <L>#. @$   ##</L>
      <L>####  #  #</L>
      <L>   ##    #</L>
      <L>    ######</L>
    </Level>
    <Level Id="The Long Way Round" Width="8" Height="5" Notes="Before you push, see which side of the box you need to be on.">
      <L> #######</L>
      <L> #     #</L>
      <L>## ### #</L>
      <L>#.@ $  #</L>
      <L>########</L>
    </Level>
    <Level Id="Wallflower" Width="9" Height="6" Notes="A box against a wall can only slide along it, so save it a goal there.">
      <L>#########</L>
      <L># $   . #</L>
      <L>#     $ #</L>
      <L>## .  @ #</L>
      <L> ##    ##</L>
      <L>  ######</L>
    </Level>
    <Level Id="Two’s a Crowd" Width="8" Height="6" Notes="Two boxes side by side against a wall can never move again.">
      <L>########</L>
      <L>#..  $ #</L>
      <L>### $  #</L>
      <L>  # @  #</L>
      <L>  ##  ##</L>
      <L>   ####</L>
    </Level>
    <Level Id="Four Square" Width="9" Height="6" Notes="Four boxes in a square are stuck for good, even in the open.">
      <L> #######</L>
      <L>##  .  ##</L>
      <L># .$$   #</L>
      <L>#  $ $@ #</L>
      <L>## . . ##</L>
      <L> #######</L>
    </Level>
    <Level Id="Shut the Door" Width="9" Height="6" Notes="A box in a doorway shuts off a room, so finish that room first.">
      <L>#####</L>
      <L>#.$ #####</L>
      <L>##  #   #</L>
      <L> ## . $@#</L>
      <L>  ###   #</L>
      <L>    #####</L>
    </Level>
    <Level Id="Count Your Steps" Width="9" Height="6" MaxMoves="18" Notes="When moves are limited, choose the order that saves the most walking.">
      <L> #######</L>
      <L>##     ##</L>
      <L># @.#.  #</L>
      <L># $ $   #</L>
      <L>###   ###</L>
      <L>  #####</L>
    </Level>
    <Level Id="Pinwheel" Width="9" Height="7" Notes="Boxes get in each other’s way, so think about which should go first.">
      <L>  ####</L>
      <L>  # @####</L>
      <L>###.$.  #</L>
      <L>#  $#.  #</L>
      <L>#  $  ###</L>
      <L>####  #</L>
      <L>   ####</L>
    </Level>
    <Level Id="Back Row First" Width="10" Height="6" MaxMoves="30" Notes="Fill the farthest goal first, or the other boxes will block the way.">
      <L>#####</L>
      <L>#   ##</L>
      <L>#   @#####</L>
      <L># $$ $...#</L>
      <L>##   #####</L>
      <L> #####</L>
    </Level>
    <Level Id="Give Up Your Seat" Width="8" Height="7" Notes="A box that starts on a goal may still have to move.">
      <L>  #####</L>
      <L>###   #</L>
      <L>#  *# ##</L>
      <L>#  $ @ #</L>
      <L>## #.  #</L>
      <L> #   ###</L>
      <L> #####</L>
    </Level>
    <Level Id="Keyhole" Width="7" Height="8" Notes="Any box may take any goal, so pair them up before you push.">
      <L> #####</L>
      <L>##   ##</L>
      <L>#   $ #</L>
      <L># ... #</L>
      <L>## # ##</L>
      <L> #$ $#</L>
      <L> #  @#</L>
      <L> #####</L>
    </Level>
    <Level Id="Short Stay Parking" Width="9" Height="7" Notes="Park a box out of the way, and fetch it when the path is clear.">
      <L>#####</L>
      <L>#   #####</L>
      <L># #$.   #</L>
      <L>#@$.# # #</L>
      <L>## .  $ #</L>
      <L> ###  ###</L>
      <L>   ####</L>
    </Level>
    <Level Id="Two Doors" Width="9" Height="7" MaxMoves="59" Notes="When a box blocks one door, go round by the other.">
      <L> #######</L>
      <L>## @#  ##</L>
      <L>#  $.   #</L>
      <L>#   #.# #</L>
      <L>## $ .$ #</L>
      <L> #  #####</L>
      <L> ####</L>
    </Level>
    <Level Id="Millrace" Width="9" Height="7" Notes="A loop in the floor lets you come at a box from its other side.">
      <L>########</L>
      <L>#   .  #</L>
      <L># $##. #</L>
      <L># $..  ##</L>
      <L>## #$ $ #</L>
      <L> #   #@ #</L>
      <L> ########</L>
    </Level>
    <Level Id="Crowded Stairs" Width="9" Height="9" Notes="In a crowd, make room first: small pushes open the way for big ones.">
      <L>#####</L>
      <L>#   ##</L>
      <L># $. ##</L>
      <L>#  .. ##</L>
      <L>## #.$ ##</L>
      <L> ## $ $ #</L>
      <L>  ##   @#</L>
      <L>   #   ##</L>
      <L>   #####</L>
    </Level>
    <Level Id="Down to the Cellar" Width="8" Height="9" MaxMoves="88" Notes="Find the route that a box can take to the goals, and keep it clear.">
      <L> ######</L>
      <L> #    ##</L>
      <L>## ##  #</L>
      <L>#  $ $ #</L>
      <L>#  $#@##</L>
      <L>##  # #</L>
      <L> #... #</L>
      <L> #  ###</L>
      <L> ####</L>
    </Level>
    <Level Id="Heavy Is the Crown" Width="9" Height="8" Notes="Work backwards: ask which push has to be the last.">
      <L>#### ####</L>
      <L>#  ###  #</L>
      <L>#@$.$ $ #</L>
      <L># .$# . #</L>
      <L>##$..  ##</L>
      <L> # # # #</L>
      <L> #     #</L>
      <L> #######</L>
    </Level>
    <Level Id="Cloister" Width="9" Height="8" Notes="A goal is floor too: a box may cross it, or rest on it and move on.">
      <L>  ######</L>
      <L>###    #</L>
      <L>#@$ ## ##</L>
      <L># #$..  #</L>
      <L>#  $..# #</L>
      <L>### # $ #</L>
      <L>  #   ###</L>
      <L>  #####</L>
    </Level>
    <Level Id="Clockwork" Width="9" Height="9" Notes="Move the boxes in turn, so that each push makes room for the next.">
      <L>   #####</L>
      <L> ###   #</L>
      <L>##   #$##</L>
      <L># $.$$  #</L>
      <L># #. .# #</L>
      <L>#  .#.  #</L>
      <L>### $ @##</L>
      <L>  #  ###</L>
      <L>  ####</L>
    </Level>
  </LevelCollection>
</SokobanLevels>
