<?xml version="1.0" encoding="UTF-8"?>
<SokobanLevels>
  <Title>Morning Stroll</Title>
  <Description>Easy. Small rooms with a few boxes and one or two things to notice.</Description>
  <Email></Email>
  <Url></Url>
  <LevelCollection Copyright="Sokoban Sharp" MaxWidth="11" MaxHeight="9">
    <Level Id="Pebble" Width="7" Height="6">
      <L>#######</L>
      <L>#  #  #</L>
      <L>#  $  #</L>
      <L>#  .$ #</L>
      <L>##@. ##</L>
      <L> #####</L>
    </Level>
    <Level Id="Bowler Hat" Width="9" Height="6">
      <L>   ###</L>
      <L>####.####</L>
      <L>#   .   #</L>
      <L># # $$# #</L>
      <L>#   # @ #</L>
      <L>#########</L>
    </Level>
    <Level Id="Inkwell" Width="7" Height="7">
      <L>  ###</L>
      <L>  #.#</L>
      <L>###+###</L>
      <L>#  $  #</L>
      <L>#   $ #</L>
      <L>#  #  #</L>
      <L>#######</L>
    </Level>
    <Level Id="Tuning Fork" Width="7" Height="9">
      <L>### ###</L>
      <L>#.# #.#</L>
      <L># # # #</L>
      <L>#@### #</L>
      <L>#$ #  #</L>
      <L># $   #</L>
      <L>#  #  #</L>
      <L>##   ##</L>
      <L> #####</L>
    </Level>
    <Level Id="Wellington Boot" Width="9" Height="8">
      <L>    ####</L>
      <L>    #  #</L>
      <L>    #  #</L>
      <L> ####@ #</L>
      <L> #   $###</L>
      <L>##  #   #</L>
      <L>#..  $  #</L>
      <L>#########</L>
    </Level>
    <Level Id="Cotton Reel" Width="9" Height="9">
      <L>#########</L>
      <L>#.     .#</L>
      <L>### # ###</L>
      <L>  # # #</L>
      <L>### # ###</L>
      <L>#   #   #</L>
      <L>#  $ $ @#</L>
      <L>##  #  ##</L>
      <L> #######</L>
    </Level>
    <Level Id="Pennant" Width="8" Height="8">
      <L> #######</L>
      <L>##   @.#</L>
      <L># $$ ###</L>
      <L>#   ##</L>
      <L>#  ##</L>
      <L># ##</L>
      <L>#.#</L>
      <L>###</L>
    </Level>
    <Level Id="Acorn" Width="9" Height="7">
      <L>#########</L>
      <L>#   #   #</L>
      <L>#  . .  #</L>
      <L>## #$# ##</L>
      <L> #  $  #</L>
      <L> ##  @##</L>
      <L>  #####</L>
    </Level>
    <Level Id="Windfall Apple" Width="9" Height="7">
      <L>#### ####</L>
      <L>#  ###  #</L>
      <L>#   $ $@#</L>
      <L>#  #.#  #</L>
      <L>#       #</L>
      <L>##  .  ##</L>
      <L> #######</L>
    </Level>
    <Level Id="Tea Cosy" Width="9" Height="7">
      <L>  #####</L>
      <L> ##   ##</L>
      <L> #  .$@#</L>
      <L>##$#.#$##</L>
      <L>#   .   #</L>
      <L>#       #</L>
      <L>#########</L>
    </Level>
    <Level Id="Tabby Cat" Width="9" Height="9">
      <L>###   ###</L>
      <L>#.#####.#</L>
      <L>#      @#</L>
      <L># #   # #</L>
      <L>#  # #  #</L>
      <L># $# #$ #</L>
      <L>#       #</L>
      <L>###   ###</L>
      <L>  #####</L>
    </Level>
    <Level Id="Gatepost" Width="7" Height="9">
      <L>#######</L>
      <L>#  . @#</L>
      <L>#  $  #</L>
      <L>### ###</L>
      <L>#  $  #</L>
      <L>#  .  #</L>
      <L>## # ##</L>
      <L> #   #</L>
      <L> #####</L>
    </Level>
    <Level Id="Garden Steps" Width="9" Height="9">
      <L>#####</L>
      <L># @ ##</L>
      <L># $$ #</L>
      <L>##  .##</L>
      <L> ## . ##</L>
      <L>  ##.  ##</L>
      <L>   #  $ #</L>
      <L>   ##   #</L>
      <L>    #####</L>
    </Level>
    <Level Id="Birdhouse" Width="8" Height="7">
      <L>  ####</L>
      <L>###..##</L>
      <L># $.  ##</L>
      <L># # $  #</L>
      <L>#  #$# #</L>
      <L>#@     #</L>
      <L>########</L>
    </Level>
    <Level Id="Bullfrog" Width="9" Height="9">
      <L>  #####</L>
      <L>  #   #</L>
      <L> ## # ##</L>
      <L> #  #  #</L>
      <L>##.###.##</L>
      <L>#  $. $ #</L>
      <L># $    @#</L>
      <L>###   ###</L>
      <L>  #####</L>
    </Level>
    <Level Id="Footbridge" Width="9" Height="7">
      <L>   ###</L>
      <L> ###.###</L>
      <L>##     ##</L>
      <L># .$$ . #</L>
      <L># $ #   #</L>
      <L>#@ ###  #</L>
      <L>#### ####</L>
    </Level>
    <Level Id="Toadstool" Width="9" Height="6">
      <L>#########</L>
      <L>#  ...@ #</L>
      <L>#  $ $$ #</L>
      <L>### # ###</L>
      <L>  #   #</L>
      <L>  #####</L>
    </Level>
    <Level Id="Over the Stile" Width="11" Height="7">
      <L> ####</L>
      <L>##  ###</L>
      <L>#    .#####</L>
      <L>#    .$ $ #</L>
      <L>#####. $  #</L>
      <L>    ###@ ##</L>
      <L>      ####</L>
    </Level>
    <Level Id="Zigzag Path" Width="10" Height="7">
      <L>  ########</L>
      <L>  # $ @..#</L>
      <L>  #  $####</L>
      <L>  ##  ##</L>
      <L>#### $ #</L>
      <L>#..$   #</L>
      <L>########</L>
    </Level>
    <Level Id="Lollipop" Width="7" Height="9">
      <L> #####</L>
      <L> #   #</L>
      <L>## # ##</L>
      <L>#  $$ #</L>
      <L>#  .$@#</L>
      <L>###.###</L>
      <L>  # #</L>
      <L>  #.#</L>
      <L>  ###</L>
    </Level>
    <Level Id="Milk Bottle" Width="7" Height="9">
      <L>  ###</L>
      <L>  #.#</L>
      <L>###@###</L>
      <L># $$  #</L>
      <L>#     #</L>
      <L># $#  #</L>
      <L>## # ##</L>
      <L>#.   .#</L>
      <L>#######</L>
    </Level>
    <Level Id="Garden Snail" Width="10" Height="7">
      <L>     #####</L>
      <L>     #.  #</L>
      <L>    ###  #</L>
      <L> ####.   #</L>
      <L>## $ $$  #</L>
      <L>#. @   ###</L>
      <L>########</L>
    </Level>
    <Level Id="Butterfly" Width="11" Height="7">
      <L>###     ###</L>
      <L>#.### ###.#</L>
      <L>#   # #   #</L>
      <L>#  $###   #</L>
      <L># $  . $  #</L>
      <L>##  ### @##</L>
      <L> #### ####</L>
    </Level>
    <Level Id="Bandstand" Width="7" Height="8">
      <L>  ####</L>
      <L>  #  #</L>
      <L>  #  ##</L>
      <L>###$  #</L>
      <L># .$.@#</L>
      <L>#  $  #</L>
      <L># .$.##</L>
      <L>######</L>
    </Level>
  </LevelCollection>
</SokobanLevels>
