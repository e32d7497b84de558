<!-- Sounds, and music that loops. -->
<game>
  <sound name="door" file="sounds/door.wav"/>
  <sound name="locked" file="sounds/locked.wav"/>
  <sound name="switch" file="sounds/switch.ogg"/>
  <sound name="rumble" file="sounds/rumble.ogg"/>
  <sound name="pickup" file="sounds/pickup.wav"/>
  <sound name="coins" file="sounds/coins.wav"/>
  <sound name="key" file="sounds/key.wav"/>
  <sound name="fanfare" file="sounds/fanfare.ogg"/>
  <sound name="teleport" file="sounds/teleport.ogg"/>
  <sound name="splash" file="sounds/splash.ogg"/>
  <sound name="zap" file="sounds/zap.wav"/>
  <sound name="swish" file="sounds/swish.ogg"/>
  <sound name="gunshot" file="sounds/gunshot.ogg"/>
  <sound name="explosion" file="sounds/explosion.ogg"/>
  <sound name="ouch" file="sounds/ouch.ogg"/>
  <sound name="growl" file="sounds/growl.wav"/>
  <sound name="splat" file="sounds/splat.wav"/>

  <sound name="music-calm" file="music/calm.ogg"/>
  <sound name="music-danger" file="music/danger.ogg"/>
</game>
