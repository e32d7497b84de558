<!-- The Descent. -->
<game>
  <screen name="after-descent" like="tally" title="The Descent"/>

  <map name="descent" title="The Descent" episode="1" level="5" image="maps/descent.png" pitch="55"
       sky="textures/sky-fire.png" ambient="#605868" music="music/crypt.ogg" par="300" tally="after-descent" last="true">
    <spawn actor="hero" at="8.5,8.5" angle="90"/>
  </map>
</game>
