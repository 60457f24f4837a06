<?xml version="1.0" encoding="UTF-8"?>
<SokobanLevels>
  <Title>Market Day</Title>
  <Description>Medium. The boxes get in each other’s way, and the order matters.</Description>
  <Email></Email>
  <Url></Url>
  <LevelCollection Copyright="Sokoban Sharp" MaxWidth="11" MaxHeight="9">
    <Level Id="Fruit Bowl" Width="11" Height="8">
      <L>###########</L>
      <L>#  # . # @#</L>
      <L>#    .    #</L>
      <L>## $ . $ ##</L>
      <L> ##$### ##</L>
      <L>  #  #  #</L>
      <L>  #     #</L>
      <L>  #######</L>
    </Level>
    <Level Id="Pumpkin" Width="9" Height="9">
      <L>  #####</L>
      <L>###   ###</L>
      <L>#  ...  #</L>
      <L>#  # #  #</L>
      <L>#       #</L>
      <L>#@# $ # #</L>
      <L># $ # $ #</L>
      <L>##  #  ##</L>
      <L> #######</L>
    </Level>
    <Level Id="Spinning Top" Width="11" Height="7">
      <L>  #######</L>
      <L>  #  .  #</L>
      <L>###@# # ###</L>
      <L>#  $# #$  #</L>
      <L>#    . $  #</L>
      <L>#### . ####</L>
      <L>   #####</L>
    </Level>
    <Level Id="Coffee Grinder" Width="9" Height="9">
      <L>#########</L>
      <L>#...    #</L>
      <L>### ##  #</L>
      <L>  #   # #</L>
      <L>  # $ # #</L>
      <L>####@#  #</L>
      <L>#  $$  ##</L>
      <L>#      #</L>
      <L>########</L>
    </Level>
    <Level Id="Dungarees" Width="9" Height="8">
      <L> #######</L>
      <L> # @.  #</L>
      <L> # $.$ #</L>
      <L>####.####</L>
      <L>#   $   #</L>
      <L>#       #</L>
      <L>#  ###  #</L>
      <L>#### ####</L>
    </Level>
    <Level Id="Long Counter" Width="11" Height="7">
      <L>###########</L>
      <L>#    #@   #</L>
      <L>#  # $ #  #</L>
      <L>##..$ $..##</L>
      <L>#  #  $#  #</L>
      <L>#    #    #</L>
      <L>###########</L>
    </Level>
    <Level Id="Sardine Tin" Width="9" Height="7">
      <L>   ######</L>
      <L>####   @#</L>
      <L>#  $$#  #</L>
      <L># ..... #</L>
      <L># $#$ $ #</L>
      <L>#    ####</L>
      <L>######</L>
    </Level>
    <Level Id="Cash Register" Width="8" Height="8">
      <L>########</L>
      <L>#. ..$.#</L>
      <L># $ $$@#</L>
      <L>##    ##</L>
      <L>#  ##  #</L>
      <L># #### #</L>
      <L>#      #</L>
      <L>########</L>
    </Level>
    <Level Id="Corner Stall" Width="9" Height="7">
      <L>  #######</L>
      <L>###  #  #</L>
      <L># $   $@#</L>
      <L>#   $$..#</L>
      <L>##### ..#</L>
      <L>    ##  #</L>
      <L>     ####</L>
    </Level>
    <Level Id="Honey Pot" Width="9" Height="8">
      <L>  #####</L>
      <L>###+#.###</L>
      <L>#  $#   #</L>
      <L>#   .   #</L>
      <L>## # # ##</L>
      <L> # $ $ #</L>
      <L> ##   ##</L>
      <L>  #####</L>
    </Level>
    <Level Id="Egg Box" Width="8" Height="8">
      <L>######</L>
      <L>#... #</L>
      <L>#.$$ ###</L>
      <L>#. $$  #</L>
      <L>#  $@# #</L>
      <L>### #  #</L>
      <L>  #   ##</L>
      <L>  #####</L>
    </Level>
    <Level Id="Baguette" Width="9" Height="9">
      <L>   ######</L>
      <L>  ##   .#</L>
      <L> ##    ##</L>
      <L>## .  ##</L>
      <L># $  ##</L>
      <L>#@$ ##</L>
      <L>#$ ##</L>
      <L>#.##</L>
      <L>###</L>
    </Level>
    <Level Id="Butcher’s Block" Width="11" Height="8">
      <L>  #######</L>
      <L>###  @  ###</L>
      <L>#  $ #    #</L>
      <L># #$### # #</L>
      <L>#    # $$ #</L>
      <L>#  .....$ #</L>
      <L>#  #####  #</L>
      <L>####   ####</L>
    </Level>
    <Level Id="Hot Cross Bun" Width="9" Height="9">
      <L>  #####</L>
      <L>  #  @#</L>
      <L>### # ###</L>
      <L>#. $#$ .#</L>
      <L>##$    ##</L>
      <L>#.  #$ .#</L>
      <L>### # ###</L>
      <L>  #   #</L>
      <L>  #####</L>
    </Level>
    <Level Id="Slice of Melon" Width="11" Height="7">
      <L>###     ###</L>
      <L>#.### ###.#</L>
      <L>#.  ###  .#</L>
      <L>#  $   $$ #</L>
      <L>## $ #   ##</L>
      <L> ##   @ ##</L>
      <L>  #######</L>
    </Level>
    <Level Id="Doughnut" Width="9" Height="7">
      <L>#########</L>
      <L>#  ...  #</L>
      <L>#  ###  #</L>
      <L>#  $. @ #</L>
      <L># $$# $ #</L>
      <L>###   ###</L>
      <L>  #####</L>
    </Level>
    <Level Id="Top Hat" Width="9" Height="8">
      <L> #######</L>
      <L> #  #  #</L>
      <L> #  .  #</L>
      <L> #     #</L>
      <L>#### ####</L>
      <L># @$$$  #</L>
      <L>#  . .  #</L>
      <L>#########</L>
    </Level>
    <Level Id="Cauliflower" Width="10" Height="8">
      <L> ########</L>
      <L> #  . . #</L>
      <L>## # #  ##</L>
      <L># $#.$.  #</L>
      <L>#   $#$  #</L>
      <L>####   ###</L>
      <L>   ## @#</L>
      <L>    ####</L>
    </Level>
    <Level Id="Coffee Pot" Width="8" Height="9">
      <L> #####</L>
      <L> #   ##</L>
      <L> # $  #</L>
      <L> ## $ #</L>
      <L>## $# #</L>
      <L># $@# ##</L>
      <L>#  #   #</L>
      <L>#  ....#</L>
      <L>########</L>
    </Level>
    <Level Id="Odd Sock" Width="9" Height="9">
      <L>     ####</L>
      <L>     #  #</L>
      <L>     #  #</L>
      <L>    ##$.#</L>
      <L>   ##  .#</L>
      <L>####    #</L>
      <L># $ $$ ##</L>
      <L>#  ..@##</L>
      <L>#######</L>
    </Level>
    <Level Id="Pretzel" Width="11" Height="7">
      <L> #########</L>
      <L>## @     ##</L>
      <L># $$. .   #</L>
      <L>#  #...#$ #</L>
      <L># $  #  $ #</L>
      <L>#   ###   #</L>
      <L>##### #####</L>
    </Level>
    <Level Id="Ice Cream Cone" Width="10" Height="9">
      <L> ########</L>
      <L>##      ##</L>
      <L>#  ####  #</L>
      <L>#.. ## ..#</L>
      <L>#    $  @#</L>
      <L>##  $$$ ##</L>
      <L> ###  ###</L>
      <L>   #  #</L>
      <L>   ####</L>
    </Level>
    <Level Id="Delivery Lane" Width="11" Height="9">
      <L>    #######</L>
      <L>  ### @$. #</L>
      <L>  #    $  #</L>
      <L>  # ##  ###</L>
      <L>  #  . $#</L>
      <L>###  ## #</L>
      <L>#       #</L>
      <L># .   ###</L>
      <L>#######</L>
    </Level>
    <Level Id="Shopping Bag" Width="9" Height="9">
      <L> #######</L>
      <L> #     #</L>
      <L> #$### #</L>
      <L> #@### #</L>
      <L> #$    #</L>
      <L>##  #  ##</L>
      <L>#  .#.  #</L>
      <L># $.$.  #</L>
      <L>#########</L>
    </Level>
  </LevelCollection>
</SokobanLevels>
