<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="citadel" tilewidth="192" tileheight="192" tilecount="56" columns="8">
 <image source="citadel.png" width="1536" height="1344" />
 <tile id="0" type="plot">
  <properties>
   <property name="side" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1" type="plot">
  <properties>
   <property name="side" type="int" value="1" />
  </properties>
 </tile>
 <tile id="2" type="plot">
  <properties>
   <property name="side" type="int" value="1" />
  </properties>
 </tile>
 <tile id="3" type="plot">
  <properties>
   <property name="side" type="int" value="1" />
  </properties>
 </tile>
 <tile id="4" type="plot">
  <properties>
   <property name="side" type="int" value="1" />
  </properties>
 </tile>
 <tile id="5" type="plot">
  <properties>
   <property name="side" type="int" value="1" />
  </properties>
 </tile>
 <tile id="6" type="plot">
  <properties>
   <property name="side" type="int" value="2" />
  </properties>
 </tile>
 <tile id="7" type="plot">
  <properties>
   <property name="side" type="int" value="2" />
  </properties>
 </tile>
 <tile id="8" type="plot">
  <properties>
   <property name="side" type="int" value="2" />
  </properties>
 </tile>
 <tile id="9" type="plot">
  <properties>
   <property name="side" type="int" value="2" />
  </properties>
 </tile>
 <tile id="10" type="plot">
  <properties>
   <property name="side" type="int" value="2" />
  </properties>
 </tile>
 <tile id="11" type="plot">
  <properties>
   <property name="side" type="int" value="2" />
  </properties>
 </tile>
 <tile id="12" type="wall" />
 <tile id="13" type="wall" />
 <tile id="14" type="wall" />
 <tile id="15" type="wall" />
 <tile id="16" type="courtyard" />
 <tile id="17" type="courtyard" />
 <tile id="18" type="courtyard" />
 <tile id="19" type="courtyard" />
 <tile id="20" type="courtyard" />
 <tile id="21" type="courtyard" />
 <tile id="22" type="courtyard" />
 <tile id="23" type="courtyard" />
 <tile id="24" type="command" />
 <tile id="25" type="command" />
 <tile id="26" type="command" />
 <tile id="27" type="command" />
 <tile id="28" type="standard">
  <properties>
   <property name="shade" type="string" value="light" />
  </properties>
 </tile>
 <tile id="29" type="standard">
  <properties>
   <property name="shade" type="string" value="light" />
  </properties>
 </tile>
 <tile id="30" type="standard">
  <properties>
   <property name="shade" type="string" value="light" />
  </properties>
 </tile>
 <tile id="31" type="standard">
  <properties>
   <property name="shade" type="string" value="light" />
  </properties>
 </tile>
 <tile id="32" type="standard">
  <properties>
   <property name="shade" type="string" value="dark" />
  </properties>
 </tile>
 <tile id="33" type="standard">
  <properties>
   <property name="shade" type="string" value="dark" />
  </properties>
 </tile>
 <tile id="34" type="standard">
  <properties>
   <property name="shade" type="string" value="dark" />
  </properties>
 </tile>
 <tile id="35" type="standard">
  <properties>
   <property name="shade" type="string" value="dark" />
  </properties>
 </tile>
 <tile id="36" type="fire" />
 <tile id="37" type="fire" />
 <tile id="38" type="fire" />
 <tile id="39" type="fire" />
 <tile id="40" type="healing" />
 <tile id="41" type="healing" />
 <tile id="42" type="healing" />
 <tile id="43" type="healing" />
 <tile id="44" type="poison" />
 <tile id="45" type="poison" />
 <tile id="46" type="poison" />
 <tile id="47" type="poison" />
 <tile id="48" type="banner">
  <properties>
   <property name="points" type="int" value="10" />
  </properties>
 </tile>
 <tile id="49" type="banner">
  <properties>
   <property name="points" type="int" value="10" />
  </properties>
 </tile>
 <tile id="50" type="banner">
  <properties>
   <property name="points" type="int" value="10" />
  </properties>
 </tile>
 <tile id="51" type="banner">
  <properties>
   <property name="points" type="int" value="10" />
  </properties>
 </tile>
 <tile id="52" type="banner">
  <properties>
   <property name="points" type="int" value="5" />
  </properties>
 </tile>
 <tile id="53" type="banner">
  <properties>
   <property name="points" type="int" value="5" />
  </properties>
 </tile>
 <tile id="54" type="banner">
  <properties>
   <property name="points" type="int" value="5" />
  </properties>
 </tile>
 <tile id="55" type="banner">
  <properties>
   <property name="points" type="int" value="5" />
  </properties>
 </tile>
</tileset>
