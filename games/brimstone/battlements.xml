<!-- The Battlements. -->
<game>
  <screen name="after-battlements" like="tally" title="The Battlements"/>

  <map name="battlements" title="The Battlements" episode="1" level="1" image="maps/battlements.png" pitch="55"
       sky="textures/sky-fire.png" ambient="#605868" music="music/gate.ogg" par="300" tally="after-battlements">
    <spawn actor="hero" at="8.5,8.5" angle="90"/>
  </map>
</game>
