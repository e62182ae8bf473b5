<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="lair" tilewidth="192" tileheight="192" tilecount="63" columns="8">
 <image source="lair.png" width="1536" height="1536" />
 <tile id="0" type="rock" />
 <tile id="1" type="floor" />
 <tile id="2" type="floor" />
 <tile id="3" type="lava" />
 <tile id="4" type="floor" />
 <tile id="5" type="wall">
  <properties>
   <property name="sides" type="string" value="ew" />
  </properties>
 </tile>
 <tile id="6" type="wall">
  <properties>
   <property name="sides" type="string" value="nw" />
  </properties>
 </tile>
 <tile id="7" type="wall">
  <properties>
   <property name="sides" type="string" value="e" />
  </properties>
 </tile>
 <tile id="8" type="wall">
  <properties>
   <property name="sides" type="string" value="w" />
  </properties>
 </tile>
 <tile id="9" type="wall">
  <properties>
   <property name="sides" type="string" value="es" />
  </properties>
 </tile>
 <tile id="10" type="wall">
  <properties>
   <property name="sides" type="string" value="s" />
  </properties>
 </tile>
 <tile id="11" type="wall">
  <properties>
   <property name="sides" type="string" value="new" />
  </properties>
 </tile>
 <tile id="12" type="wall">
  <properties>
   <property name="sides" type="string" value="n" />
  </properties>
 </tile>
 <tile id="13" type="wall">
  <properties>
   <property name="sides" type="string" value="ne" />
  </properties>
 </tile>
 <tile id="14" type="wall">
  <properties>
   <property name="sides" type="string" value="w" />
  </properties>
 </tile>
 <tile id="15" type="wall">
  <properties>
   <property name="sides" type="string" value="e" />
  </properties>
 </tile>
 <tile id="16" type="wall">
  <properties>
   <property name="sides" type="string" value="s" />
  </properties>
 </tile>
 <tile id="17" type="wall">
  <properties>
   <property name="sides" type="string" value="es" />
  </properties>
 </tile>
 <tile id="18" type="door">
  <properties>
   <property name="sides" type="string" value="e" />
   <property name="lock" type="string" value="none" />
  </properties>
 </tile>
 <tile id="19" type="door">
  <properties>
   <property name="sides" type="string" value="s" />
   <property name="lock" type="string" value="locked" />
  </properties>
 </tile>
 <tile id="20" type="blind">
  <properties>
   <property name="sides" type="string" value="s" />
  </properties>
 </tile>
 <tile id="21" type="blind">
  <properties>
   <property name="sides" type="string" value="e" />
  </properties>
 </tile>
 <tile id="22" type="waypoint">
  <properties>
   <property name="label" type="string" value="1" />
  </properties>
 </tile>
 <tile id="23" type="shadow">
  <properties>
   <property name="heroes" type="int" value="2" />
  </properties>
 </tile>
 <tile id="24" type="location">
  <properties>
   <property name="label" type="string" value="B" />
  </properties>
 </tile>
 <tile id="25" type="shadow">
  <properties>
   <property name="heroes" type="int" value="4" />
  </properties>
 </tile>
 <tile id="26" type="gate">
  <properties>
   <property name="open" type="string" value="true" />
  </properties>
 </tile>
 <tile id="27" type="waypoint">
  <properties>
   <property name="label" type="string" value="4" />
  </properties>
 </tile>
 <tile id="28" type="location">
  <properties>
   <property name="label" type="string" value="C" />
  </properties>
 </tile>
 <tile id="29" type="gate">
  <properties>
   <property name="open" type="string" value="false" />
  </properties>
 </tile>
 <tile id="30" type="search" />
 <tile id="31" type="start" />
 <tile id="32" type="waypoint">
  <properties>
   <property name="label" type="string" value="3" />
  </properties>
 </tile>
 <tile id="33" type="shrine">
  <properties>
   <property name="open" type="string" value="false" />
  </properties>
 </tile>
 <tile id="34" type="chest" />
 <tile id="35" type="post">
  <properties>
   <property name="label" type="string" value="2" />
  </properties>
 </tile>
 <tile id="36" type="shrine">
  <properties>
   <property name="open" type="string" value="true" />
  </properties>
 </tile>
 <tile id="37" type="post">
  <properties>
   <property name="label" type="string" value="1" />
  </properties>
 </tile>
 <tile id="38" type="story event">
  <properties>
   <property name="label" type="string" value="2" />
  </properties>
 </tile>
 <tile id="39" type="waypoint">
  <properties>
   <property name="label" type="string" value="2" />
  </properties>
 </tile>
 <tile id="40" type="location">
  <properties>
   <property name="label" type="string" value="A" />
  </properties>
 </tile>
 <tile id="41" type="waypoint">
  <properties>
   <property name="label" type="string" value="5" />
  </properties>
 </tile>
 <tile id="42" type="barrier" />
 <tile id="43" type="difficult" />
 <tile id="44" type="wall">
  <properties>
   <property name="sides" type="string" value="nsw" />
  </properties>
 </tile>
 <tile id="45" type="wall">
  <properties>
   <property name="sides" type="string" value="ne" />
  </properties>
 </tile>
 <tile id="46" type="wall">
  <properties>
   <property name="sides" type="string" value="sw" />
  </properties>
 </tile>
 <tile id="47" type="wall">
  <properties>
   <property name="sides" type="string" value="sw" />
  </properties>
 </tile>
 <tile id="48" type="blind">
  <properties>
   <property name="sides" type="string" value="w" />
  </properties>
 </tile>
 <tile id="49" type="location">
  <properties>
   <property name="label" type="string" value="D" />
  </properties>
 </tile>
 <tile id="50" type="location">
  <properties>
   <property name="label" type="string" value="F" />
  </properties>
 </tile>
 <tile id="51" type="location">
  <properties>
   <property name="label" type="string" value="E" />
  </properties>
 </tile>
 <tile id="52" type="wall">
  <properties>
   <property name="sides" type="string" value="n" />
  </properties>
 </tile>
 <tile id="53" type="wall">
  <properties>
   <property name="sides" type="string" value="ns" />
  </properties>
 </tile>
 <tile id="54" type="wall">
  <properties>
   <property name="sides" type="string" value="nes" />
  </properties>
 </tile>
 <tile id="55" type="floor" />
 <tile id="56" type="deadly" />
 <tile id="57" type="wall">
  <properties>
   <property name="sides" type="string" value="nes" />
  </properties>
 </tile>
 <tile id="58" type="door">
  <properties>
   <property name="sides" type="string" value="e" />
   <property name="lock" type="string" value="magic" />
  </properties>
 </tile>
 <tile id="59" type="door">
  <properties>
   <property name="sides" type="string" value="e" />
   <property name="lock" type="string" value="locked" />
  </properties>
 </tile>
 <tile id="60" type="story event">
  <properties>
   <property name="label" type="string" value="3" />
  </properties>
 </tile>
 <tile id="61" type="waypoint">
  <properties>
   <property name="label" type="string" value="X" />
  </properties>
 </tile>
 <tile id="62" type="wall">
  <properties>
   <property name="sides" type="string" value="nw" />
  </properties>
 </tile>
</tileset>
