<?xml version="1.0" encoding="UTF-8"?>
<SokobanLevels>
  <Title>Night Shift</Title>
  <Description>Hard. Most boxes have to be parked and fetched again before they can go home.</Description>
  <Email></Email>
  <Url></Url>
  <LevelCollection Copyright="Sokoban Sharp" MaxWidth="13" MaxHeight="11">
    <Level Id="Clock Tower" Width="11" Height="10">
      <L>   #####</L>
      <L>   #   #</L>
      <L>  ## # ##</L>
      <L>  #@$.  #</L>
      <L>###$# #$###</L>
      <L>#   $     #</L>
      <L>#  # . #  #</L>
      <L># ## # ## #</L>
      <L>#  .   .  #</L>
      <L>###########</L>
    </Level>
    <Level Id="Control Room" Width="9" Height="8">
      <L> #######</L>
      <L> #  .  #</L>
      <L> # #.# #</L>
      <L> # $   #</L>
      <L>### $$###</L>
      <L>#.$  $@.#</L>
      <L>####.####</L>
      <L>   ###</L>
    </Level>
    <Level Id="Pocket Torch" Width="7" Height="9">
      <L> ######</L>
      <L>##. . #</L>
      <L>#   $ #</L>
      <L>#@$$ ##</L>
      <L>##. ##</L>
      <L> #.$#</L>
      <L> #  #</L>
      <L> #  #</L>
      <L> ####</L>
    </Level>
    <Level Id="Loading Bay" Width="11" Height="8">
      <L>      ####</L>
      <L>      #  #</L>
      <L>    ###  ##</L>
      <L>##### $   #</L>
      <L>#..  $ $  #</L>
      <L>#  @ $ #  #</L>
      <L>#..#  #####</L>
      <L>#######</L>
    </Level>
    <Level Id="Tea Break" Width="10" Height="8">
      <L>    ####</L>
      <L> ####..###</L>
      <L>##  #..  #</L>
      <L>#  $     #</L>
      <L>#  $$##  #</L>
      <L>#  $@#####</L>
      <L>###  #</L>
      <L>  ####</L>
    </Level>
    <Level Id="Night Owl" Width="9" Height="8">
      <L>#### ####</L>
      <L>#  ###  #</L>
      <L># $  $  #</L>
      <L>#@$ #   #</L>
      <L>##$...$##</L>
      <L> #  .  #</L>
      <L> ###.###</L>
      <L>   ###</L>
    </Level>
    <Level Id="Conveyor Belt" Width="10" Height="7">
      <L>    #####</L>
      <L>#####   ##</L>
      <L>#  $   $ #</L>
      <L># ....$# #</L>
      <L>##### $@ #</L>
      <L>    ##  ##</L>
      <L>     ####</L>
    </Level>
    <Level Id="One Eye Open" Width="13" Height="9">
      <L>    #####</L>
      <L>  ###   ###</L>
      <L>### $ $ $ ###</L>
      <L>#.  # # #  .#</L>
      <L>#     . @   #</L>
      <L>#.  # # #  .#</L>
      <L>### $ $   ###</L>
      <L>  ###   ###</L>
      <L>    #####</L>
    </Level>
    <Level Id="Fox at the Bins" Width="9" Height="9">
      <L>#### ####</L>
      <L>#  # #  #</L>
      <L>#. # # .#</L>
      <L>#  ###  #</L>
      <L># $. .$ #</L>
      <L>#  $ $  #</L>
      <L>### $ ###</L>
      <L>  ##+##</L>
      <L>   ###</L>
    </Level>
    <Level Id="Bat in the Rafters" Width="11" Height="8">
      <L>   #####</L>
      <L>   # @ #</L>
      <L> ### # ###</L>
      <L>## $ $$  ##</L>
      <L># . $. $. #</L>
      <L>#   ###   #</L>
      <L>#.### ###.#</L>
      <L>###     ###</L>
    </Level>
    <Level Id="Revolving Door" Width="11" Height="11">
      <L>  ####</L>
      <L> ## .#####</L>
      <L> #       ##</L>
      <L> #   ##$  #</L>
      <L> # #### $.#</L>
      <L>## ## ##@##</L>
      <L>#.  #### #</L>
      <L>#   ##  $#</L>
      <L>##    $  #</L>
      <L> #####. ##</L>
      <L>     ####</L>
    </Level>
    <Level Id="Coal Chute" Width="11" Height="10">
      <L>####</L>
      <L>#..#</L>
      <L>#  ##</L>
      <L>#   ##</L>
      <L># @. # ####</L>
      <L>##.$$###  #</L>
      <L> ##       #</L>
      <L>  # $  $  #</L>
      <L>  ######  #</L>
      <L>       ####</L>
    </Level>
    <Level Id="Top Shelf" Width="9" Height="9">
      <L>#######</L>
      <L>#.... #</L>
      <L>##    ##</L>
      <L> ##    #</L>
      <L>##  #$ ##</L>
      <L># $#  $ #</L>
      <L>#     $ #</L>
      <L>######@ #</L>
      <L>     ####</L>
    </Level>
    <Level Id="Pigeonholes" Width="8" Height="9">
      <L> #######</L>
      <L> #.....#</L>
      <L> # $@$ #</L>
      <L> ##$ ###</L>
      <L> # $$ #</L>
      <L>##    #</L>
      <L>#    ##</L>
      <L>#   ##</L>
      <L>#####</L>
    </Level>
    <Level Id="Boiler Room" Width="9" Height="10">
      <L> ######</L>
      <L> #    #</L>
      <L> # $  #</L>
      <L> # #  ###</L>
      <L> #  # $@#</L>
      <L>###$ $$ #</L>
      <L>#...# $ #</L>
      <L>#...  ###</L>
      <L>##  ###</L>
      <L> ####</L>
    </Level>
    <Level Id="Ring Road" Width="10" Height="10">
      <L>  ########</L>
      <L>  #    #.#</L>
      <L>###    #.#</L>
      <L>#   ##$  #</L>
      <L>#  ##    #</L>
      <L># @#  $ ##</L>
      <L>#  $ $ ##</L>
      <L>###   ##</L>
      <L>#..  ##</L>
      <L>######</L>
    </Level>
    <Level Id="Strongroom" Width="9" Height="8">
      <L>########</L>
      <L>#  ...@##</L>
      <L># $...$ #</L>
      <L># $###  #</L>
      <L># $   $ #</L>
      <L>###   $##</L>
      <L>  ###  #</L>
      <L>    ####</L>
    </Level>
    <Level Id="Sledgehammer" Width="12" Height="8">
      <L>#####</L>
      <L>#   ##</L>
      <L>#    #######</L>
      <L>## $.....$@#</L>
      <L> ##$  $ $  #</L>
      <L>  #  #######</L>
      <L>  #  #</L>
      <L>  ####</L>
    </Level>
    <Level Id="Goods Lift" Width="8" Height="11">
      <L>   #####</L>
      <L>   #   #</L>
      <L>#### # #</L>
      <L>#  $ $ #</L>
      <L>#@#   ##</L>
      <L># $ $$#</L>
      <L>##    #</L>
      <L>#.. ###</L>
      <L>#  ####</L>
      <L>#  ...#</L>
      <L>#######</L>
    </Level>
    <Level Id="Fire Escape" Width="11" Height="8">
      <L>#######</L>
      <L>#...  ##</L>
      <L>#. . $ ##</L>
      <L>### #@$ #</L>
      <L>  #  $$ ###</L>
      <L>  ##   $  #</L>
      <L>   ###    #</L>
      <L>     ######</L>
    </Level>
  </LevelCollection>
</SokobanLevels>
