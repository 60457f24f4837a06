<?xml version="1.0" encoding="UTF-8"?>
<SokobanLevels>
  <Title>Deep Water</Title>
  <Description>Very hard. Crowded rooms and long plans, in which the way forward often looks like a step back.</Description>
  <Email></Email>
  <Url></Url>
  <LevelCollection Copyright="Sokoban Sharp" MaxWidth="11" MaxHeight="11">
    <Level Id="Porthole" Width="9" Height="9">
      <L> #######</L>
      <L>##     #</L>
      <L># .$.$.##</L>
      <L># $ #$  #</L>
      <L># .##  .#</L>
      <L>#  $ $ ##</L>
      <L># . $@##</L>
      <L>### .##</L>
      <L>  ####</L>
    </Level>
    <Level Id="Diving Bell" Width="9" Height="9">
      <L>   ####</L>
      <L>   #  #</L>
      <L>   # .#</L>
      <L>####$.###</L>
      <L># @#  . #</L>
      <L># $.$   #</L>
      <L>## $ $ ##</L>
      <L> ##  .##</L>
      <L>  #####</L>
    </Level>
    <Level Id="Barnacles" Width="10" Height="8">
      <L>####</L>
      <L>#  ####</L>
      <L>#.$  @####</L>
      <L>#..# $   #</L>
      <L># .#$$ $ #</L>
      <L>#.   #  ##</L>
      <L>#   ##  #</L>
      <L>#########</L>
    </Level>
    <Level Id="Seahorse" Width="9" Height="11">
      <L>     ####</L>
      <L>     #  #</L>
      <L>     #  #</L>
      <L>  ####$ #</L>
      <L>  #..$  #</L>
      <L> ## .$  #</L>
      <L> # $. ###</L>
      <L>## .. #</L>
      <L># $$###</L>
      <L>#  @#</L>
      <L>#####</L>
    </Level>
    <Level Id="Coral Reef" Width="10" Height="10">
      <L>     #####</L>
      <L> #####   #</L>
      <L> #  $ $  #</L>
      <L> # ...  ##</L>
      <L> #$..# $@#</L>
      <L>## .###  #</L>
      <L># $  #####</L>
      <L>#  $  #</L>
      <L>#  #  #</L>
      <L>#######</L>
    </Level>
    <Level Id="Conger Eel" Width="10" Height="10">
      <L>     #####</L>
      <L>     #@..#</L>
      <L>     #$.##</L>
      <L>    ## $ #</L>
      <L>   ## $  #</L>
      <L>#### $ .##</L>
      <L>#  $.  ##</L>
      <L>#     ##</L>
      <L>#  ####</L>
      <L>####</L>
    </Level>
    <Level Id="Hammerhead" Width="11" Height="10">
      <L>      #####</L>
      <L> ######...#</L>
      <L> #   # ..##</L>
      <L> #   $$. #</L>
      <L> # $ $ @##</L>
      <L> ##  ####</L>
      <L>## $ #</L>
      <L>#  $ #</L>
      <L>#   ##</L>
      <L>#####</L>
    </Level>
    <Level Id="Jellyfish" Width="8" Height="8">
      <L>  ####</L>
      <L> ##  ###</L>
      <L>##     #</L>
      <L>#@$$...#</L>
      <L># $.$$ #</L>
      <L>## * ###</L>
      <L> # . #</L>
      <L> #####</L>
    </Level>
    <Level Id="Breaking Wave" Width="11" Height="10">
      <L>   #####</L>
      <L>  ##   ##</L>
      <L>  #  #  ###</L>
      <L> ## $ $   #</L>
      <L>##   # .. #</L>
      <L># $ $####.#</L>
      <L>#  $@#  # #</L>
      <L>#  ###  #.#</L>
      <L>####    #.#</L>
      <L>        ###</L>
    </Level>
    <Level Id="Kelp Forest" Width="10" Height="10">
      <L>     #####</L>
      <L>    ##   #</L>
      <L>   ##  $ #</L>
      <L>####  $@##</L>
      <L>#  $ $ ##</L>
      <L>#     ##</L>
      <L>##..###</L>
      <L>#.. #</L>
      <L>#.$ #</L>
      <L>#####</L>
    </Level>
    <Level Id="Undertow" Width="10" Height="9">
      <L>##########</L>
      <L>#....    #</L>
      <L>######   #</L>
      <L>  ##  $. #</L>
      <L>  #   # ##</L>
      <L>### $$  #</L>
      <L>#  $$  ##</L>
      <L>#   @###</L>
      <L>######</L>
    </Level>
    <Level Id="Oyster" Width="9" Height="9">
      <L>     ####</L>
      <L> ##### .#</L>
      <L> #  $.$.#</L>
      <L> #$. .$@#</L>
      <L> # #$. ##</L>
      <L>##    ##</L>
      <L>#  $ ##</L>
      <L>#   ##</L>
      <L>#####</L>
    </Level>
    <Level Id="Pufferfish" Width="11" Height="7">
      <L>  #######</L>
      <L>  #     #</L>
      <L>### $$ $###</L>
      <L># $. #$.$@#</L>
      <L>#  .. ..$ #</L>
      <L>### .$. ###</L>
      <L>  #######</L>
    </Level>
    <Level Id="Sunken Cargo" Width="10" Height="10">
      <L>######</L>
      <L># .. #</L>
      <L># .#$#</L>
      <L>#..  ##</L>
      <L>##    ####</L>
      <L> ## $ $  #</L>
      <L>  ##  $ @#</L>
      <L>   ## $ ##</L>
      <L>    ##  #</L>
      <L>     ####</L>
    </Level>
    <Level Id="Whirlpool" Width="9" Height="9">
      <L>####</L>
      <L>#  ###</L>
      <L>#    ###</L>
      <L># $ $  #</L>
      <L>##  $# ##</L>
      <L> #$$@$. #</L>
      <L> # ## . #</L>
      <L> # ....##</L>
      <L> #######</L>
    </Level>
    <Level Id="The Abyss" Width="10" Height="9">
      <L>#######</L>
      <L>#     #</L>
      <L># $ # ####</L>
      <L>## $ $@$ #</L>
      <L> #  $##. #</L>
      <L> ##.... ##</L>
      <L>  # $$. #</L>
      <L>  #  #. #</L>
      <L>  #######</L>
    </Level>
  </LevelCollection>
</SokobanLevels>
