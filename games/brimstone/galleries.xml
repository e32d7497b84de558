<!-- The Galleries. -->
<game>
  <screen name="after-galleries" like="tally" title="The Galleries"/>

  <map name="galleries" title="The Galleries" episode="1" level="3" image="maps/galleries.png" pitch="55"
       sky="textures/sky-night.png" ambient="#605868" music="music/gate.ogg" par="300" tally="after-galleries">
    <spawn actor="hero" at="8.5,8.5" angle="90"/>
  </map>
</game>
