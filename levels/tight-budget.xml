<?xml version="1.0" encoding="UTF-8"?>
<SokobanLevels>
  <Title>Tight Budget</Title>
  <Description>A challenge. Each limit is the fewest moves that can solve the level, so there is not a step to spare.</Description>
  <Email></Email>
  <Url></Url>
  <LevelCollection Copyright="Sokoban Sharp" MaxWidth="11" MaxHeight="9">
    <Level Id="Small Change" Width="7" Height="7" MaxMoves="19">
      <L> ######</L>
      <L> #  @ #</L>
      <L>##$#$ #</L>
      <L># ... #</L>
      <L>#  #$##</L>
      <L>#    #</L>
      <L>######</L>
    </Level>
    <Level Id="Four Quarters" Width="9" Height="9" MaxMoves="25">
      <L>#########</L>
      <L>#. ## $.#</L>
      <L>#    $  #</L>
      <L>#  ### ##</L>
      <L>## # # ##</L>
      <L>## ###  #</L>
      <L>#      $#</L>
      <L>#.$@## .#</L>
      <L>#########</L>
    </Level>
    <Level Id="Two Pennies" Width="8" Height="7" MaxMoves="27">
      <L>  ######</L>
      <L> ## .  #</L>
      <L> # $#  #</L>
      <L>## $  ##</L>
      <L>#  #  #</L>
      <L>#  .@##</L>
      <L>######</L>
    </Level>
    <Level Id="False Economy" Width="9" Height="9" MaxMoves="31">
      <L> #######</L>
      <L> #  #  #</L>
      <L> #     #</L>
      <L> # ### #</L>
      <L>##$ #  ##</L>
      <L>#.$ #  .#</L>
      <L>#  $    #</L>
      <L>##@ .  ##</L>
      <L> #######</L>
    </Level>
    <Level Id="Cutting Corners" Width="10" Height="7" MaxMoves="34">
      <L> ###</L>
      <L>##.#######</L>
      <L># $.  #  #</L>
      <L># $ $$   #</L>
      <L># .#  #. #</L>
      <L>#@       #</L>
      <L>##########</L>
    </Level>
    <Level Id="Half Price" Width="8" Height="6" MaxMoves="37">
      <L>########</L>
      <L>#   .#.#</L>
      <L># #$$ $#</L>
      <L># @$ # #</L>
      <L>#.#.   #</L>
      <L>########</L>
    </Level>
    <Level Id="Piggy Bank" Width="8" Height="8" MaxMoves="40">
      <L>   #####</L>
      <L> ###.  #</L>
      <L> #@ #  #</L>
      <L>##     #</L>
      <L>#.#$$$ #</L>
      <L>#    .##</L>
      <L>#    ##</L>
      <L>######</L>
    </Level>
    <Level Id="Exact Fare" Width="7" Height="9" MaxMoves="42">
      <L>#######</L>
      <L># ... #</L>
      <L>#     #</L>
      <L>#  #  #</L>
      <L>#   $ #</L>
      <L>#  $$ #</L>
      <L># # # #</L>
      <L>#@    #</L>
      <L>#######</L>
    </Level>
    <Level Id="Travel Expenses" Width="10" Height="9" MaxMoves="48">
      <L>########</L>
      <L>#   # @#</L>
      <L>#.  #$$#</L>
      <L>#  ##  ##</L>
      <L>#   # $ #</L>
      <L>#.  $   #</L>
      <L>#   #  ###</L>
      <L>#   # . .#</L>
      <L>##########</L>
    </Level>
    <Level Id="Nest Egg" Width="8" Height="8" MaxMoves="49">
      <L> ######</L>
      <L> #    #</L>
      <L>##  # ##</L>
      <L>#  $ $ #</L>
      <L>#.#. # #</L>
      <L># . $  #</L>
      <L>#@   ###</L>
      <L>######</L>
    </Level>
    <Level Id="Balance Sheet" Width="9" Height="7" MaxMoves="50">
      <L>#########</L>
      <L>#.  #  .#</L>
      <L>##  #  ##</L>
      <L>#  $    #</L>
      <L>#   $ $ #</L>
      <L>####+####</L>
      <L>   ###</L>
    </Level>
    <Level Id="Money Go Round" Width="9" Height="9" MaxMoves="54">
      <L> ######</L>
      <L> #@.  ###</L>
      <L>## #$$  #</L>
      <L># $# ##.#</L>
      <L>#       #</L>
      <L>#.## #$ #</L>
      <L>#    # ##</L>
      <L>###  . #</L>
      <L>  ######</L>
    </Level>
    <Level Id="Hidden Costs" Width="9" Height="9" MaxMoves="56">
      <L> ########</L>
      <L>##      #</L>
      <L>#   #   #</L>
      <L>#@$.### #</L>
      <L># #### .#</L>
      <L>#  ## $ #</L>
      <L>#  # $  #</L>
      <L>#   .  ##</L>
      <L>########</L>
    </Level>
    <Level Id="Wheel of Fortune" Width="9" Height="9" MaxMoves="62">
      <L>  #####</L>
      <L> ##.  ##</L>
      <L>##   $ ##</L>
      <L># $ #  .#</L>
      <L>#  ### @#</L>
      <L>#.  # $ #</L>
      <L>## $   ##</L>
      <L> ##  .##</L>
      <L>  #####</L>
    </Level>
    <Level Id="Shoestring" Width="11" Height="7" MaxMoves="70">
      <L>  #######</L>
      <L>### .#. ###</L>
      <L># $  #    #</L>
      <L># #$  $ # #</L>
      <L># @$ #    #</L>
      <L>### .#. ###</L>
      <L>  #######</L>
    </Level>
    <Level Id="The Last Penny" Width="11" Height="7" MaxMoves="80">
      <L>   #####</L>
      <L>#### .@####</L>
      <L>#  $ .  $ #</L>
      <L>#  $# #$  #</L>
      <L>###  .  ###</L>
      <L>  #  .  #</L>
      <L>  #######</L>
    </Level>
  </LevelCollection>
</SokobanLevels>
