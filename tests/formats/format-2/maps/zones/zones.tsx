<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="zones" tilewidth="192" tileheight="192" tilecount="16" columns="8">
 <image source="zones.png" width="1536" height="384" />
 <tile id="0" type="zone" />
 <tile id="1" type="zone" />
 <tile id="2" type="zone" />
 <tile id="3" type="zone" />
 <tile id="4" type="zone" />
 <tile id="5" type="zone" />
 <tile id="6" type="zone" />
 <tile id="7" type="zone" />
 <tile id="8" type="start">
  <properties>
   <property name="side" type="int" value="1" />
  </properties>
 </tile>
 <tile id="9" type="start">
  <properties>
   <property name="side" type="int" value="2" />
  </properties>
 </tile>
 <tile id="10" type="chasm" />
 <tile id="11" type="chasm" />
 <tile id="12" type="chasm" />
 <tile id="13" type="chasm" />
 <tile id="14" type="chasm" />
 <tile id="15" type="chasm" />
</tileset>
