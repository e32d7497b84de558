<!-- The Crypts. -->
<game>
  <screen name="after-crypts" like="tally" title="The Crypts"/>

  <map name="crypts" title="The Crypts" episode="1" level="2" image="maps/crypts.png" pitch="55"
       sky="textures/sky-night.png" ambient="#605868" music="music/crypt.ogg" par="300" tally="after-crypts">
    <spawn actor="hero" at="8.5,8.5" angle="90"/>
  </map>
</game>
