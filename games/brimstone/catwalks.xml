<!-- The Catwalks. -->
<game>
  <screen name="after-catwalks" like="tally" title="The Catwalks"/>

  <map name="catwalks" title="The Catwalks" episode="1" level="4" image="maps/catwalks.png" pitch="55"
       sky="textures/sky-fire.png" ambient="#605868" music="music/forge.ogg" par="300" tally="after-catwalks">
    <spawn actor="hero" at="8.5,8.5" angle="90"/>
  </map>
</game>
