<?xml version="1.0" encoding="UTF-8"?>
<SokobanLevels>
  <Title>First Steps</Title>
  <Description>Sixteen small levels that lead from a first push to puzzles that need a plan. Five of them limit the number of moves.</Description>
  <Email></Email>
  <Url></Url>
  <LevelCollection Copyright="Sokoban Sharp" MaxWidth="10" MaxHeight="9">
    <Level Id="Good Morning" Width="8" Height="6">
      <L> ######</L>
      <L>##    ##</L>
      <L>#  $ . #</L>
      <L># @    #</L>
      <L>##    ##</L>
      <L> ######</L>
    </Level>
    <Level Id="Round the Corner" Width="7" Height="7">
      <L>######</L>
      <L>#    ##</L>
      <L>#@$   #</L>
      <L>###   #</L>
      <L>  ## ##</L>
      <L>   #.#</L>
      <L>   ###</L>
    </Level>
    <Level Id="There and Back" Width="10" Height="5" MaxMoves="15">
      <L>#########</L>
      <L>#. @$   ##</L>
      <L>####  #  #</L>
      <L>   ##    #</L>
      <L>    ######</L>
    </Level>
    <Level Id="Count Your Steps" Width="9" Height="6" MaxMoves="18">
      <L> #######</L>
      <L>##     ##</L>
      <L># @.#.  #</L>
      <L># $ $   #</L>
      <L>###   ###</L>
      <L>  #####</L>
    </Level>
    <Level Id="Pinwheel" Width="9" Height="7">
      <L>  ####</L>
      <L>  # @####</L>
      <L>###.$.  #</L>
      <L>#  $#.  #</L>
      <L>#  $  ###</L>
      <L>####  #</L>
      <L>   ####</L>
    </Level>
    <Level Id="Back Row First" Width="10" Height="6" MaxMoves="30">
      <L>#####</L>
      <L>#   ##</L>
      <L>#   @#####</L>
      <L># $$ $...#</L>
      <L>##   #####</L>
      <L> #####</L>
    </Level>
    <Level Id="Give Up Your Seat" Width="8" Height="7">
      <L>  #####</L>
      <L>###   #</L>
      <L>#  *# ##</L>
      <L>#  $ @ #</L>
      <L>## #.  #</L>
      <L> #   ###</L>
      <L> #####</L>
    </Level>
    <Level Id="Keyhole" Width="7" Height="8">
      <L> #####</L>
      <L>##   ##</L>
      <L>#   $ #</L>
      <L># ... #</L>
      <L>## # ##</L>
      <L> #$ $#</L>
      <L> #  @#</L>
      <L> #####</L>
    </Level>
    <Level Id="Short Stay Parking" Width="9" Height="7">
      <L>#####</L>
      <L>#   #####</L>
      <L># #$.   #</L>
      <L>#@$.# # #</L>
      <L>## .  $ #</L>
      <L> ###  ###</L>
      <L>   ####</L>
    </Level>
    <Level Id="Two Doors" Width="9" Height="7" MaxMoves="59">
      <L> #######</L>
      <L>## @#  ##</L>
      <L>#  $.   #</L>
      <L>#   #.# #</L>
      <L>## $ .$ #</L>
      <L> #  #####</L>
      <L> ####</L>
    </Level>
    <Level Id="Millrace" Width="9" Height="7">
      <L>########</L>
      <L>#   .  #</L>
      <L># $##. #</L>
      <L># $..  ##</L>
      <L>## #$ $ #</L>
      <L> #   #@ #</L>
      <L> ########</L>
    </Level>
    <Level Id="Crowded Stairs" Width="9" Height="9">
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
    <Level Id="Down to the Cellar" Width="8" Height="9" MaxMoves="88">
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
    <Level Id="Heavy Is the Crown" Width="9" Height="8">
      <L>#### ####</L>
      <L>#  ###  #</L>
      <L>#@$.$ $ #</L>
      <L># .$# . #</L>
      <L>##$..  ##</L>
      <L> # # # #</L>
      <L> #     #</L>
      <L> #######</L>
    </Level>
    <Level Id="Cloister" Width="9" Height="8">
      <L>  ######</L>
      <L>###    #</L>
      <L>#@$ ## ##</L>
      <L># #$..  #</L>
      <L>#  $..# #</L>
      <L>### # $ #</L>
      <L>  #   ###</L>
      <L>  #####</L>
    </Level>
    <Level Id="Clockwork" Width="9" Height="9">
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
