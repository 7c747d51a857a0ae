<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="huetide">
  <enum id="@APP_ID@.Symbols">
    <value nick="none" value="0"/>
    <value nick="shapes" value="1"/>
    <value nick="digits" value="2"/>
  </enum>
  <enum id="@APP_ID@.Palette">
    <value nick="bright" value="0"/>
    <value nick="tide" value="1"/>
    <value nick="pastel" value="2"/>
    <value nick="neon" value="3"/>
  </enum>
  <enum id="@APP_ID@.Start">
    <value nick="top-left" value="0"/>
    <value nick="top-right" value="1"/>
    <value nick="bottom-left" value="2"/>
    <value nick="bottom-right" value="3"/>
    <value nick="center" value="4"/>
  </enum>
  <enum id="@APP_ID@.Topology">
    <value nick="square" value="0"/>
    <value nick="hex" value="1"/>
    <value nick="tri" value="2"/>
  </enum>
  <enum id="@APP_ID@.Outline">
    <value nick="rectangle" value="0"/>
    <value nick="circle" value="1"/>
    <value nick="ring" value="2"/>
    <value nick="diamond" value="3"/>
    <value nick="cross" value="4"/>
  </enum>
  <enum id="@APP_ID@.Level">
    <value nick="relaxed" value="0"/>
    <value nick="easy" value="1"/>
    <value nick="normal" value="2"/>
    <value nick="hard" value="3"/>
    <value nick="expert" value="4"/>
    <value nick="perfect" value="5"/>
  </enum>
  <enum id="@APP_ID@.Challenge">
    <value nick="easier" value="0"/>
    <value nick="normal" value="1"/>
    <value nick="harder" value="2"/>
  </enum>
  <flags id="@APP_ID@.Lessons">
    <value nick="flood" value="1"/>
    <value nick="reach" value="2"/>
    <value nick="wait" value="4"/>
    <value nick="finish" value="8"/>
    <value nick="far" value="16"/>
    <value nick="review" value="32"/>
  </flags>

  <enum id="@APP_ID@.Difficulty">
    <value nick="gentle" value="0"/>
    <value nick="tricky" value="1"/>
    <value nick="fiendish" value="2"/>
  </enum>

  <enum id="@APP_ID@.Opponent">
    <value nick="person" value="0"/>
    <value nick="link" value="5"/>
    <value nick="drowsy" value="1"/>
    <value nick="steady" value="2"/>
    <value nick="sharp" value="3"/>
    <value nick="flawless" value="4"/>
  </enum>
  <enum id="@APP_ID@.Arena">
    <value nick="classic" value="0"/>
    <value nick="large" value="1"/>
    <value nick="huge" value="2"/>
    <value nick="hex" value="3"/>
  </enum>

  <enum id="@APP_ID@.Mode">
    <value nick="journey" value="0"/>
    <value nick="classic" value="1"/>
    <value nick="clear" value="2"/>
  </enum>
  <enum id="@APP_ID@.Size">
    <value nick="small" value="0"/>
    <value nick="medium" value="1"/>
    <value nick="large" value="2"/>
  </enum>
  <enum id="@APP_ID@.Speed">
    <value nick="gentle" value="0"/>
    <value nick="brisk" value="1"/>
    <value nick="fast" value="2"/>
    <value nick="rising" value="3"/>
  </enum>
  <enum id="@APP_ID@.Edges">
    <value nick="solid" value="0"/>
    <value nick="wrapping" value="1"/>
  </enum>
  <enum id="@APP_ID@.Maze">
    <value nick="none" value="0"/>
    <value nick="pillars" value="1"/>
    <value nick="crossroads" value="2"/>
    <value nick="courtyard" value="3"/>
    <value nick="lanes" value="4"/>
    <value nick="switchback" value="5"/>
  </enum>
  <enum id="@APP_ID@.SnakeMode">
    <value nick="solo" value="0"/>
    <value nick="rivals" value="1"/>
    <value nick="rivals-for-two" value="2"/>
  </enum>
  <enum id="@APP_ID@.SnakeSkill">
    <value nick="drowsy" value="0"/>
    <value nick="sharp" value="1"/>
  </enum>
  <enum id="@APP_ID@.RushMode">
    <value nick="timed" value="0"/>
    <value nick="untimed" value="1"/>
  </enum>

  <schema id="@APP_ID@" path="@APP_PATH@/">
    <child name="drop" schema="@APP_ID@.Drop"/>
    <child name="duel" schema="@APP_ID@.Duel"/>
    <child name="snake" schema="@APP_ID@.Snake"/>
    <child name="flood" schema="@APP_ID@.Flood"/>
    <child name="mosaic" schema="@APP_ID@.Mosaic"/>
    <child name="rush" schema="@APP_ID@.Rush"/>
    <key name="game" type="s">
      <default>'flood'</default>
      <summary>The game that was played last</summary>
    </key>
    <key name="place" type="s">
      <default>''</default>
      <summary>Where the window was left, if not in that game’s free play</summary>
    </key>
    <key name="palette" enum="@APP_ID@.Palette">
      <default>'tide'</default>
      <summary>Colors</summary>
    </key>
    <key name="symbols" enum="@APP_ID@.Symbols">
      <default>'none'</default>
      <summary>Symbols</summary>
    </key>
    <key name="sound" type="b">
      <default>false</default>
      <summary>Sound</summary>
    </key>
    <key name="high-scores" type="aa{sv}">
      <default>[]</default>
      <summary>High Scores</summary>
    </key>
    <key name="unwritten-history" type="as">
      <default>[]</default>
      <summary>Records that the database could not take yet</summary>
    </key>
    <key name="window-size" type="(ii)">
      <default>(980, 700)</default>
      <summary>The size of the window</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
  </schema>

  <schema id="@APP_ID@.Flood" path="@APP_PATH@/flood/">
    <key name="width" type="u">
      <range min="2" max="100"/>
      <default>15</default>
      <summary>Width</summary>
    </key>
    <key name="height" type="u">
      <range min="2" max="100"/>
      <default>15</default>
      <summary>Height</summary>
    </key>
    <key name="colors" type="u">
      <range min="2" max="10"/>
      <default>6</default>
      <summary>Number of colors</summary>
    </key>
    <key name="start" enum="@APP_ID@.Start">
      <default>'top-left'</default>
      <summary>Start cell</summary>
    </key>
    <key name="topology" enum="@APP_ID@.Topology">
      <default>'square'</default>
      <summary>Shape of the cells</summary>
    </key>
    <key name="outline" enum="@APP_ID@.Outline">
      <default>'rectangle'</default>
      <summary>Outline</summary>
    </key>
    <key name="level" enum="@APP_ID@.Level">
      <default>'easy'</default>
      <summary>Difficulty</summary>
    </key>
    <key name="challenge" enum="@APP_ID@.Challenge">
      <default>'normal'</default>
      <summary>How hard rated puzzles are</summary>
    </key>
    <key name="live-coach" type="b">
      <default>false</default>
      <summary>Live coach</summary>
    </key>
    <key name="lessons-done" flags="@APP_ID@.Lessons">
      <default>[]</default>
      <summary>The lessons that have been taken</summary>
    </key>
    <key name="lesson-bookmarks" type="au">
      <default>[]</default>
      <summary>The board with which each lesson goes on</summary>
    </key>
    <key name="daily-wins" type="a(uuub)">
      <default>[]</default>
      <summary>The daily puzzles that were won</summary>
    </key>
    <key name="show-tip" type="b">
      <default>true</default>
      <summary>Whether the tip for new players is shown</summary>
    </key>
  </schema>

  <schema id="@APP_ID@.Mosaic" path="@APP_PATH@/mosaic/">
    <key name="difficulty" enum="@APP_ID@.Difficulty">
      <default>'gentle'</default>
      <summary>Difficulty</summary>
    </key>
    <key name="topology" enum="@APP_ID@.Topology">
      <default>'tri'</default>
      <summary>Shape of the cells</summary>
    </key>
    <key name="level" enum="@APP_ID@.Level">
      <default>'easy'</default>
      <summary>Move limit</summary>
    </key>
    <key name="show-tip" type="b">
      <default>true</default>
      <summary>Whether the tip for new players is shown</summary>
    </key>
  </schema>

  <schema id="@APP_ID@.Duel" path="@APP_PATH@/duel/">
    <key name="opponent" enum="@APP_ID@.Opponent">
      <default>'drowsy'</default>
      <summary>Opponent</summary>
    </key>
    <key name="board" enum="@APP_ID@.Arena">
      <default>'classic'</default>
      <summary>Board</summary>
    </key>
  </schema>

  <schema id="@APP_ID@.Drop" path="@APP_PATH@/drop/">
    <key name="size" enum="@APP_ID@.Size">
      <default>'medium'</default>
      <summary>Size</summary>
    </key>
    <key name="colors" type="u">
      <range min="3" max="5"/>
      <default>3</default>
      <summary>Number of colors</summary>
    </key>
    <key name="mode" enum="@APP_ID@.Mode">
      <default>'journey'</default>
      <summary>Mode</summary>
    </key>
  </schema>

  <schema id="@APP_ID@.Snake" path="@APP_PATH@/snake/">
    <key name="size" enum="@APP_ID@.Size">
      <default>'small'</default>
      <summary>Size</summary>
    </key>
    <key name="speed" enum="@APP_ID@.Speed">
      <default>'gentle'</default>
      <summary>Speed</summary>
    </key>
    <key name="edges" enum="@APP_ID@.Edges">
      <default>'solid'</default>
      <summary>Edges</summary>
    </key>
    <key name="maze" enum="@APP_ID@.Maze">
      <default>'none'</default>
      <summary>Maze</summary>
    </key>
    <key name="mode" enum="@APP_ID@.SnakeMode">
      <default>'solo'</default>
      <summary>Mode</summary>
    </key>
    <key name="computers" type="u">
      <range min="0" max="3"/>
      <default>1</default>
      <summary>Computer snakes</summary>
    </key>
    <key name="skill" enum="@APP_ID@.SnakeSkill">
      <default>'drowsy'</default>
      <summary>Strength</summary>
    </key>
  </schema>

  <schema id="@APP_ID@.Rush" path="@APP_PATH@/rush/">
    <key name="mode" enum="@APP_ID@.RushMode">
      <default>'timed'</default>
      <summary>Mode</summary>
    </key>
  </schema>
</schemalist>
