import type { Translation } from '../../translation';

export default {
  Level: 'Level',
  'A platform level: a start, a path of steps, and a goal.':
    'Ein Plattform-Level: ein Start, ein Weg aus Plattformen und ein Ziel.',
  Schema: 'Schema',
  'The path of this schema, which gives a text editor completion.':
    'Der Pfad dieses Schemas, für die Vervollständigung im Texteditor.',
  Kind: 'Art',
  'What this document is.': 'Was dieses Dokument ist.',
  Version: 'Version',
  'The version of the format.': 'Die Version des Formats.',
  Id: 'ID',
  'A lasting name for files and addresses: lower-case letters, digits and hyphens.':
    'Ein fester Name für Dateien und Adressen: Kleinbuchstaben, Ziffern und Bindestriche.',
  Name: 'Name',
  'The title that players see. A string, or one for each language: { "en": …, "fr": … }.':
    'Der Titel, den Spieler sehen. Ein Text oder einer je Sprache: { "en": …, "fr": … }.',
  Brief: 'Kurztext',
  'A sentence or two for players. A string, or one for each language: { "en": …, "fr": … }.':
    'Ein, zwei Sätze für Spieler. Ein Text oder einer je Sprache: { "en": …, "fr": … }.',
  Author: 'Autor',
  'Who made it.': 'Von wem es stammt.',
  Licence: 'Lizenz',
  'The terms on which others may use it, such as "CC-BY-4.0".':
    'Zu welchen Bedingungen andere es nutzen dürfen, etwa "CC-BY-4.0".',
  'Remixed from': 'Remix von',
  'The work that it was made from.': 'Das Werk, aus dem es entstanden ist.',
  Tier: 'Schwierigkeit',
  'How hard it is meant to be.': 'Wie schwer es sein soll.',
  'For a first try.': 'Für den Einstieg.',
  'Takes a few tries.': 'Braucht ein paar Versuche.',
  'Takes practice.': 'Braucht Übung.',
  'For experts. It must still be proved.': 'Für Profis. Bewiesen sein muss es trotzdem.',
  Theme: 'Thema',
  "The id of the theme that dresses it: the pack's own, or a built-in.":
    'Die ID seines Themas: eines aus dem Paket oder ein eingebautes.',
  'Reference size': 'Bezugsgröße',
  'The window in which the path is laid out and measured. In a level that scrolls, the whole world.':
    'Das Fenster, in dem der Weg angelegt und gemessen wird. In einem scrollenden Level die ganze Welt.',
  Width: 'Breite',
  'The width of the window.': 'Die Breite des Fensters.',
  px: 'px',
  Height: 'Höhe',
  'The height of the window.': 'Die Höhe des Fensters.',
  'Scrolling view': 'Ausschnitt',
  'Makes the level scroll: the size of what the player sees. Not with a resize lever.':
    'Lässt das Level scrollen: die Größe dessen, was der Spieler sieht. Nicht mit einem Größenhebel.',
  'Two panes': 'Zwei Ausschnitte',
  'Shows the level through two windows. The player stays within them, and crosses only where they touch.':
    'Zeigt das Level durch zwei Fenster. Die Figur bleibt darin und wechselt nur, wo sie sich berühren.',
  'First pane': 'Erster Ausschnitt',
  'It holds the start, and stays where it is.': 'Er enthält den Start und bleibt an seinem Platz.',
  "From the left of the level to the pane's left side.":
    'Vom linken Rand des Levels bis zur linken Seite des Ausschnitts.',
  Y: 'Y',
  "From the top of the level to the pane's top.":
    'Vom oberen Rand des Levels bis zur Oberkante des Ausschnitts.',
  'How tall it is.': 'Wie hoch er ist.',
  'Second pane': 'Zweiter Ausschnitt',
  'Where it starts. The "panes" lever lets the player move it.':
    'Wo er beginnt. Mit dem Hebel „panes“ lässt er sich im Spiel bewegen.',
  "Move the second pane, at a hand's speed.": 'Den zweiten Ausschnitt bewegen, so schnell wie eine Hand.',
  'In the second pane': 'Im zweiten Ausschnitt',
  'It travels with the second pane, and carries a player who stands on it.':
    'Reist mit dem zweiten Ausschnitt und nimmt mit, wer darauf steht.',
  Pane: 'Ausschnitt',
  'The new corner of the second pane: at most 8 px from the last on each axis.':
    'Die neue Ecke des zweiten Ausschnitts: auf jeder Achse höchstens 8 px von der letzten entfernt.',
  Panes: 'Ausschnitte',
  'Opening size': 'Startgröße',
  'The window that a level with a resize lever opens in.':
    'Das Fenster, in dem sich ein Level mit Größenhebel öffnet.',
  'Opening scheme': 'Startschema',
  'The colour scheme that it opens in.': 'Das Farbschema, in dem es sich öffnet.',
  'The light colour scheme.': 'Das helle Farbschema.',
  'The dark colour scheme.': 'Das dunkle Farbschema.',
  Floor: 'Boden',
  'What the bottom of the window does.': 'Was der untere Fensterrand bewirkt.',
  'The player stands on it.': 'Die Spielfigur steht darauf.',
  'It kills.': 'Er tötet.',
  Levers: 'Hebel',
  'What a player may do to the world, and so what the solver may. With none, it is a plain platformer.':
    'Was Spieler mit der Welt tun dürfen, und damit auch der Solver. Ohne Hebel ist es ein einfaches Jump ’n’ Run.',
  Lever: 'Hebel',
  'Something that a player may do to the world.': 'Etwas, das Spieler mit der Welt tun dürfen.',
  'Choose the size of the window before a run.': 'Die Fenstergröße vor dem Lauf wählen.',
  "Resize the window during a run too, at a hand's speed.":
    'Die Fenstergröße auch im Lauf ändern, so schnell wie von Hand.',
  'Switch between light and dark.': 'Zwischen hell und dunkel wechseln.',
  'Turn the world by a quarter, anywhere.': 'Die Welt überall um ein Viertel drehen.',
  'Turn the world by a quarter, only while standing.': 'Die Welt nur im Stehen um ein Viertel drehen.',
  Physics: 'Physik',
  "Overrides the default physics, and its pack's.": 'Überschreibt die Standardphysik und die des Pakets.',
  Gravity: 'Schwerkraft',
  'Downward acceleration.': 'Beschleunigung nach unten.',
  'px/s²': 'px/s²',
  'Max fall speed': 'Max. Falltempo',
  'The fastest fall.': 'Der schnellste Fall.',
  'px/s': 'px/s',
  'Run speed': 'Lauftempo',
  'The fastest run.': 'Das höchste Tempo beim Laufen.',
  'Jump speed': 'Sprungtempo',
  'Upward speed at the start of a jump.': 'Tempo nach oben beim Absprung.',
  'Ground acceleration': 'Antrieb am Boden',
  'Steering on the ground.': 'Beschleunigung beim Lenken am Boden.',
  'Air acceleration': 'Antrieb in der Luft',
  'Steering in the air.': 'Beschleunigung beim Lenken in der Luft.',
  Braking: 'Bremsen',
  'Slowing on the ground, with no direction held.': 'Abbremsen am Boden, wenn keine Richtung gehalten wird.',
  'Coyote time': 'Coyote-Zeit',
  'How long after leaving a ledge a jump still works.':
    'Wie lange nach dem Verlassen einer Kante ein Sprung noch klappt.',
  s: 's',
  'Jump buffer': 'Sprungpuffer',
  'How long before landing a press still counts.': 'Wie lange vor der Landung ein Tastendruck schon zählt.',
  'Jump cut': 'Sprungabbruch',
  'Share of upward speed kept each 1/60 s once jump is let go.':
    'Anteil des Aufwärtstempos, der nach dem Loslassen der Sprungtaste je 1/60 s bleibt.',
  'Designed for': 'Ausrichtung',
  "The quarter that the path is laid out in. The floor is the window's bottom (0), left (1), top (2) or right (3).":
    'Die Drehung, in der der Weg angelegt ist. Der Boden liegt im Fenster unten (0), links (1), oben (2) oder rechts (3).',
  Start: 'Start',
  'Where the player spawns.': 'Wo die Spielfigur erscheint.',
  X: 'X',
  'From the left of the window to the start.': 'Vom linken Fensterrand bis zum Start.',
  'Of the start platform above the floor. At 0 there is none.':
    'Höhe der Startplattform über dem Boden. Bei 0 gibt es keine.',
  'How wide the start platform is.': 'Wie breit die Startplattform ist.',
  Side: 'Seite',
  'The side of the window that it keeps its distance to, when the window is resized.':
    'Der Fensterrand, zu dem der Abstand gleich bleibt, wenn sich die Größe ändert.',
  'Stays with the left side.': 'Bleibt am linken Rand.',
  'Moves with the right side.': 'Wandert mit dem rechten Rand.',
  'Top or bottom': 'Oben oder unten',
  'Whether it keeps its distance to the top or the bottom, when the window is resized.':
    'Ob der Abstand nach oben oder nach unten gleich bleibt, wenn sich die Fenstergröße ändert.',
  'Moves with the bottom.': 'Wandert mit dem unteren Rand.',
  'Stays with the top.': 'Bleibt am oberen Rand.',
  'The path, from the start to the goal.': 'Der Weg vom Start zum Ziel.',
  Step: 'Plattform',
  'A platform, placed from the one before it.': 'Eine Plattform, von der vorigen aus platziert.',
  Rise: 'Anstieg',
  'How far its top is above the last one. Below 0 is a drop.':
    'Wie weit ihre Oberkante über der vorigen liegt. Unter 0 geht es abwärts.',
  Gap: 'Lücke',
  'The clear space from the last one. Below 0 they overlap.':
    'Der freie Abstand zur vorigen. Unter 0 überlappen sie sich.',
  'How wide it is.': 'Wie breit sie ist.',
  'Turn back': 'Umkehren',
  'Reverses the direction of travel, from this step on.': 'Kehrt ab dieser Plattform die Laufrichtung um.',
  Pivot: 'Drehpunkt',
  'Makes it the 70 px square on which a segment ends, before a quarter turn.':
    'Macht sie zum Quadrat von 70 px, auf dem ein Abschnitt vor einer Vierteldrehung endet.',
  Catch: 'Auffangen',
  'Opens a later segment, where the player falls from the pivot. Ignores rise and gap.':
    'Eröffnet einen späteren Abschnitt, wo die Spielfigur vom Drehpunkt fällt. Anstieg und Lücke zählen nicht.',
  Assisted: 'Mit Hilfe',
  'Something helps this jump, so the builder does not hold it to the reach.':
    'Etwas hilft bei diesem Sprung, daher muss er nicht in Reichweite liegen.',
  'Min. width': 'Min. Breite',
  'The narrowest window in which it exists.': 'Das schmalste Fenster, in dem es existiert.',
  'Max. width': 'Max. Breite',
  'The widest window in which it exists.': 'Das breiteste Fenster, in dem es existiert.',
  'Min. height': 'Min. Höhe',
  'The lowest window in which it exists.': 'Das niedrigste Fenster, in dem es existiert.',
  'Max. height': 'Max. Höhe',
  'The tallest window in which it exists.': 'Das höchste Fenster, in dem es existiert.',
  'Exists only while the window is within these sizes, limits included. A quarter turn does not swap them.':
    'Existiert nur bei diesen Fenstergrößen, Grenzen eingeschlossen. Eine Vierteldrehung vertauscht sie nicht.',
  'Exists only in this colour scheme. The "scheme" lever lets the player switch.':
    'Existiert nur in diesem Farbschema. Mit dem Hebel "scheme" können Spieler wechseln.',
  'The goal stays shut until every orb is collected. On a step it floats above the middle, and stays put.':
    'Das Ziel bleibt zu, bis alle Kugeln eingesammelt sind. Auf einer Plattform schwebt sie fest über der Mitte.',
  Sideways: 'Seitlich',
  'How far it swings to each side.': 'Wie weit es zu jeder Seite schwingt.',
  'Up and down': 'Auf und ab',
  'How far it swings up and down.': 'Wie weit es auf und ab schwingt.',
  Period: 'Periode',
  'The length of one cycle.': 'Die Dauer eines Zyklus.',
  Phase: 'Phase',
  'How far through its cycle it starts: 0.5 is halfway.': 'Wo im Zyklus es beginnt: 0,5 ist die Hälfte.',
  'Swings to either side of where it rests, on a sine wave, and carries a player who stands on it.':
    'Schwingt sinusförmig um die Ruhelage und trägt die Spielfigur mit, die darauf steht.',
  Acceleration: 'Antrieb',
  'Steering on it.': 'Beschleunigung beim Lenken darauf.',
  'Slowing on it, with no direction held.': 'Abbremsen darauf, wenn keine Richtung gehalten wird.',
  'The player is slow to speed up on it, and slower to stop.':
    'Die Spielfigur kommt darauf langsam in Fahrt und noch langsamer zum Stehen.',
  Speed: 'Tempo',
  'Positive runs to the right.': 'Positiv läuft nach rechts.',
  'Shifts a player who stands on it. None of its speed goes into a jump.':
    'Verschiebt die Spielfigur, die darauf steht. Das Tempo geht nicht in einen Sprung über.',
  'Upward speed after the bounce.': 'Tempo nach oben nach dem Abfedern.',
  'Throws a player who falls on it back up. Mark the step that needs the height as "assisted".':
    'Wirft die Spielfigur nach oben zurück. Markiere die Plattform, die diese Höhe braucht, mit "assisted".',
  Delay: 'Verzögerung',
  'How long it holds after the first landing.': 'Wie lange es nach der ersten Landung hält.',
  'Goes for good shortly after the first landing, or as soon as the player lands on another like it.':
    'Verschwindet für immer, kurz nach der ersten Landung oder sobald die Spielfigur auf einem anderen dieser Art landet.',
  Duty: 'Anteil',
  'The share of each cycle for which it is there.': 'Der Anteil jedes Zyklus, in dem es da ist.',
  'Comes and goes on a cycle. Coming back on the player pushes the player out.':
    'Kommt und geht im Takt. Steht die Spielfigur im Weg, wird sie hinausgeschoben.',
  'Taken by standing in it. In play, a death goes back to that moment. On a step it spans the step.':
    'Wird aktiv, wenn man darin steht. Im Spiel führt ein Tod zu diesem Moment zurück. Auf einer Plattform ist er so breit wie sie.',
  Segments: 'Abschnitte',
  'A path with quarter turns in it. It replaces "steps".': 'Ein Weg mit Vierteldrehungen. Ersetzt "steps".',
  Segment: 'Abschnitt',
  'A stretch of the path between quarter turns.': 'Ein Stück des Wegs zwischen Vierteldrehungen.',
  "The quarter that it is laid out in. The floor is the window's bottom (0), left (1), top (2) or right (3).":
    'Die Drehung, in der er angelegt ist. Der Boden liegt im Fenster unten (0), links (1), oben (2) oder rechts (3).',
  'Goal on': 'Ziel auf',
  'The platform that holds the goal: 0 is the start, 1 the first step. The last, if left out.':
    'Die Plattform mit dem Ziel: 0 ist der Start, 1 die erste Plattform. Ohne Angabe die letzte.',
  Goal: 'Ziel',
  'Places the goal freely, in place of standing it on a step. Give it a size too: one on a step is 26 by 34 px. In a W by H window: x = ax·W + ox, y = ay·H + oy, w = aw·W + ow, h = ah·H + oh.':
    'Platziert das Ziel frei statt auf einer Plattform. Gib ihm auch eine Größe: Auf einer Plattform misst es 26 × 34 px. In einem Fenster von W × H: x = ax·W + ox, y = ay·H + oy, w = aw·W + ow, h = ah·H + oh.',
  'X anchor': 'X-Anker',
  "The share of the window's width that is added to its x: 0 pins it to the left, 1 to the right.":
    'Der Anteil der Fensterbreite, der zu x hinzukommt: 0 verankert links, 1 rechts.',
  'Y anchor': 'Y-Anker',
  "The share of the window's height that is added to its y: 0 pins it to the top, 1 to the bottom.":
    'Der Anteil der Fensterhöhe, der zu y hinzukommt: 0 verankert oben, 1 unten.',
  'X offset': 'X-Versatz',
  'From its anchor to its left side.': 'Vom Anker bis zur linken Kante.',
  'Y offset': 'Y-Versatz',
  'From its anchor down to its top.': 'Vom Anker abwärts bis zur Oberkante.',
  'Width share': 'Breitenanteil',
  "The share of the window's width that is added to its width.":
    'Der Anteil der Fensterbreite, der zur Breite hinzukommt.',
  'Height share': 'Höhenanteil',
  "The share of the window's height that is added to its height.":
    'Der Anteil der Fensterhöhe, der zur Höhe hinzukommt.',
  'Its width, beyond its share of the window.': 'Die Breite, zusätzlich zum Anteil am Fenster.',
  'Its height, beyond its share of the window.': 'Die Höhe, zusätzlich zum Anteil am Fenster.',
  Extras: 'Elemente',
  'Walls, hazards and other blocks that are off the path.':
    'Wände, Gefahren und andere Blöcke abseits des Wegs.',
  Extra: 'Element',
  'A block that is placed freely, off the path.': 'Ein frei platzierter Block abseits des Wegs.',
  'What the block is.': 'Was der Block ist.',
  'A wall or a platform, which blocks on all four sides.':
    'Eine Wand oder Plattform, auf allen vier Seiten fest.',
  'Another goal. Touching any goal wins.': 'Ein weiteres Ziel. Wer irgendein Ziel berührt, gewinnt.',
  'Kills at a touch. A tall one with a motion is a blade.':
    'Tötet bei Berührung. Hoch und mit Bewegung wird daraus eine Klinge.',
  'Pushes the player sideways. With no direction held in the air, the speed builds up without limit.':
    'Schiebt die Spielfigur zur Seite. Wird in der Luft keine Richtung gehalten, wächst das Tempo unbegrenzt.',
  Rectangle: 'Rechteck',
  'Where it is, in the world. In a W by H window: x = ax·W + ox, y = ay·H + oy, w = aw·W + ow, h = ah·H + oh.':
    'Die Lage in der Welt. In einem Fenster von W × H: x = ax·W + ox, y = ay·H + oy, w = aw·W + ow, h = ah·H + oh.',
  Force: 'Kraft',
  'Positive blows to the right.': 'Positiv weht nach rechts.',
  'Follows the player while its motion holds it up, then keeps that aim as it strikes.':
    'Folgt der Spielfigur, solange ihre Bewegung sie oben hält, und schlägt dann dort zu.',
  Witness: 'Gespeicherte Lösung',
  'A run, as the keys held and what was done to the window. A stored one that wins proves its level.':
    'Ein Lauf aus gehaltenen Tasten und Änderungen am Fenster. Ist er gespeichert und gewinnt, beweist er sein Level.',
  Window: 'Fenster',
  'The window that the run spawns in: 1920 by 1200 at most, or the "reference" of a level that scrolls.':
    'Das Fenster, in dem der Lauf beginnt: höchstens 1920 × 1200, oder die "reference" eines scrollenden Levels.',
  Scheme: 'Farbschema',
  'The scheme that the run starts in: the level\'s "startScheme" if left out.':
    'Das Farbschema, in dem der Lauf beginnt. Ohne Angabe das "startScheme" des Levels.',
  'Played by': 'Gespielt von',
  'Who played it. It is replayed and judged alike either way.':
    'Wer ihn gespielt hat. Abgespielt und beurteilt wird er immer gleich.',
  "The level's author, by hand.": 'Der Autor des Levels, von Hand.',
  'The solver.': 'Der Solver.',
  Inputs: 'Eingaben',
  'What the player does, in order.': 'Was der Spieler tut, der Reihe nach.',
  Input: 'Eingabe',
  'Keys held for some ticks, or one thing done to the window between two ticks.':
    'Tasten, die einige Ticks gehalten werden, oder eine Änderung am Fenster zwischen zwei Ticks.',
  Ticks: 'Ticks',
  'How long the keys are held. A second is 120 ticks.':
    'Wie lange die Tasten gehalten werden. Eine Sekunde hat 120 Ticks.',
  Keys: 'Tasten',
  'The keys held. Jump is pressed on a tick when it is held and was not on the one before.':
    'Die gehaltenen Tasten. Springen gilt als gedrückt, wenn es in diesem Tick gehalten wird und im vorigen nicht.',
  Key: 'Taste',
  'A key.': 'Eine Taste.',
  'Run left.': 'Nach links laufen.',
  'Run right.': 'Nach rechts laufen.',
  'Jump.': 'Springen.',
  Resize: 'Größe ändern',
  'The new size: at most 8 px from the last on each axis.':
    'Die neue Größe: je Achse höchstens 8 px von der vorigen entfernt.',
  'Switches to this colour scheme.': 'Wechselt zu diesem Farbschema.',
  Turn: 'Drehen',
  'Quarter turns to add.': 'Weitere Vierteldrehungen.',
  Board: 'Brett',
  'A board of hexes under a ruleset: for free play, as a recorded game, or as a puzzle.':
    'Ein Sechseckbrett mit Regelwerk: zum freien Spiel, als aufgezeichnete Partie oder als Rätsel.',
  Ruleset: 'Regelwerk',
  'The game that is played on it.': 'Das Spiel, das darauf gespielt wird.',
  "Two sides push each other's marbles off the board.":
    'Zwei Seiten schieben sich gegenseitig die Murmeln vom Brett.',
  'One to four players fill their estates with tiles, as the dice allow.':
    'Ein bis vier Spieler füllen ihre Landgüter mit Plättchen, wie es die Würfel erlauben.',
  'A shepherd walks a world of any size, among wandering pawns, and gathers stray sheep.':
    'Ein Schäfer zieht zwischen umherstreifenden Figuren durch eine beliebig große Welt und sammelt verirrte Schafe ein.',
  Skin: 'Skin',
  "The id of its marbles' skin. The theme's, if left out.":
    'Die ID des Skins der Murmeln. Ohne Angabe der des Themas.',
  Seed: 'Seed',
  'Decides whatever the rules leave to chance.': 'Entscheidet alles, was die Regeln dem Zufall überlassen.',
  Grid: 'Raster',
  'Its rows, from the top. A cell is a letter, then its die if it has one; "." is no cell; and "*12" after either repeats it. The ruleset\'s own board, if left out.':
    'Die Reihen, von oben. Ein Feld ist ein Buchstabe, dann gegebenenfalls seine Würfelzahl; "." ist kein Feld; "*12" dahinter wiederholt es. Ohne Angabe das Brett des Regelwerks.',
  Row: 'Reihe',
  Settings: 'Einstellungen',
  'The numbers that the rules use.': 'Die Zahlen, mit denen die Regeln arbeiten.',
  Position: 'Stellung',
  'Where the pieces stand at the start.': 'Wo die Figuren zu Beginn stehen.',
  Notation: 'Notation',
  'The notation that "moves" are written in.': 'Die Notation, in der "moves" geschrieben ist.',
  Moves: 'Züge',
  'What has been played from the start, one move to an item.':
    'Was seit Beginn gespielt wurde, ein Zug je Eintrag.',
  Move: 'Zug',
  Record: 'Partiedaten',
  'What a recorded game came with, such as its event, players, date and result.':
    'Die Angaben zu einer aufgezeichneten Partie, etwa Turnier, Spieler, Datum und Ergebnis.',
  'Makes it a puzzle, set in the position after "moves". A board with none is for free play.':
    'Macht es zum Rätsel, in der Stellung nach "moves". Ein Brett ohne Ziel dient dem freien Spiel.',
  Type: 'Typ',
  'What the side to move must do.': 'Was die Seite am Zug schaffen muss.',
  Within: 'Zuglimit',
  'The most turns that the side to move may take. Only its own are counted.':
    'Wie viele Spielzüge die Seite am Zug höchstens hat. Nur ihre eigenen zählen.',
  'To win': 'Zum Sieg',
  'The ejections that win the game.': 'Wie viele hinausgeschobene Murmeln die Partie gewinnen.',
  Layout: 'Aufstellung',
  'A named start, in place of "black" and "white". With none of the three, it is the standard one.':
    'Eine benannte Anfangsstellung statt "black" und "white". Fehlen alle drei, gilt die Standardaufstellung.',
  "The cells of Black's marbles.": 'Die Felder der schwarzen Murmeln.',
  "The cells of White's marbles.": 'Die Felder der weißen Murmeln.',
  'The side to move.': 'Die Seite am Zug.',
  Ejected: 'Verloren',
  'The marbles that are already off the board.': 'Die Murmeln, die schon vom Brett sind.',
  "Black marbles that are off, which are White's score.":
    'Hinausgeschobene schwarze Murmeln, also die Punkte von Weiß.',
  "White marbles that are off, which are Black's score.":
    'Hinausgeschobene weiße Murmeln, also die Punkte von Schwarz.',
  'Aba-Pro': 'Aba-Pro',
  Nacre: 'Nacre',
  'The side to move ejects this many more marbles, against any defence.':
    'Die Seite am Zug schiebt gegen jede Verteidigung so viele weitere Murmeln hinaus.',
  'The side to move wins, against any defence.': 'Die Seite am Zug gewinnt gegen jede Verteidigung.',
  Count: 'Anzahl',
  'How many.': 'Wie viele.',
  'The most moves that the side to move may take. Only its own are counted.':
    'Wie viele Züge die Seite am Zug höchstens hat. Nur ihre eigenen zählen.',
  Players: 'Spieler',
  'How many play. Each has an estate of this layout.':
    'Wie viele mitspielen. Alle haben ein Landgut mit diesem Plan.',
  'Store size': 'Lagergröße',
  'The tiles that a store holds.': 'Wie viele Plättchen in ein Lager passen.',
  'Goods kinds': 'Warensorten',
  'The kinds of goods that a player may hold at once.':
    'Wie viele Warensorten ein Spieler zugleich haben darf.',
  Depots: 'Depots',
  'A kind of tile.': 'Eine Plättchenart.',
  'One for each tile.': 'Eine je Plättchen.',
  'The kinds that depots 1 to 6 offer in each phase. Left out, each has a tile for each player, and at least two.':
    'Die Arten, die die Depots 1 bis 6 in jeder Phase anbieten. Ohne Angabe hat jedes ein Plättchen je Spieler, mindestens zwei.',
  'Black depot': 'Schwarzes Depot',
  'The tiles in the black depot in each phase. Left out, two for each player, and at least four.':
    'Die Plättchen im schwarzen Depot in jeder Phase. Ohne Angabe zwei je Spieler, mindestens vier.',
  Supply: 'Vorrat',
  'How many tiles of each kind there are to deal, shared evenly among its types.':
    'Wie viele Plättchen jeder Art es gibt, gleichmäßig auf ihre Typen verteilt.',
  Animal: 'Tier',
  'Animal tiles.': 'Tierplättchen.',
  Building: 'Gebäude',
  'Buildings.': 'Gebäude.',
  'Castles.': 'Burgen.',
  Lore: 'Wissen',
  'Lore tiles, from number 1 up.': 'Wissensplättchen, ab Nummer 1.',
  'Mines.': 'Minen.',
  'Ships.': 'Schiffe.',
  Placed: 'Gelegt',
  'Where it stands.': 'Wo es liegt.',
  Tile: 'Kachel',
  Seamless: 'Nahtlos',
  Relief: 'Relief',
  Waviness: 'Welligkeit',
  'A tile.': 'Ein Plättchen.',
  Player: 'Spieler',
  "Whose estate it is on. Left out, everyone's.": 'Auf wessen Landgut es liegt. Ohne Angabe auf allen.',
  'The tiles on the estates. Left out, a castle stands on the crag nearest the middle.':
    'Die Plättchen auf den Landgütern. Ohne Angabe steht eine Burg auf dem Felsen, der der Mitte am nächsten ist.',
  Store: 'Lager',
  'Tiles that wait to be placed.': 'Plättchen, die noch zu legen sind.',
  'Goods, by the die that sells them: salt, honey, wine, timber, cloth, spice.':
    'Waren, nach der Würfelzahl, die sie verkauft: Salz, Honig, Wein, Holz, Tuch, Gewürze.',
  'One number for each goods tile. Left out, three are drawn.':
    'Eine Zahl je Warenplättchen. Ohne Angabe werden drei gezogen.',
  'The goods tiles sold so far.': 'Die bisher verkauften Warenplättchen.',
  "Left out, the player's own number.": 'Ohne Angabe die Nummer des Spielers.',
  'Left out, 1.': 'Ohne Angabe 1.',
  Score: 'Punkte',
  'Points so far.': 'Die bisherigen Punkte.',
  Bonuses: 'Boni',
  'Colour bonuses won so far.': 'Die bisher gewonnenen Farbboni.',
  'Steps along the bridge.': 'Schritte auf der Brücke.',
  Arrival: 'Ankunft',
  'Of two players on one step of the bridge, the higher number goes first.':
    'Stehen zwei Spieler auf demselben Brückenfeld, beginnt die höhere Zahl.',
  Rolls: 'Würfe',
  'A number on a die.': 'Eine Würfelzahl.',
  'Two dice.': 'Zwei Würfel.',
  'The dice of turns that have not started. The seed rolls the rest.':
    'Die Würfel noch nicht begonnener Spielzüge. Den Rest würfelt der Seed.',
  'What each player holds.': 'Was jeder Spieler besitzt.',
  'The phase.': 'Die Phase.',
  Round: 'Runde',
  'The round of the phase.': 'Die Runde der Phase.',
  Order: 'Reihenfolge',
  'A player, counted from 1.': 'Ein Spieler, ab 1 gezählt.',
  "This round's order of play. Left out, that of the bridge.":
    'Die Zugreihenfolge dieser Runde. Ohne Angabe die der Brücke.',
  'The player to move. Left out, the first in order.':
    'Der Spieler am Zug. Ohne Angabe der erste in der Reihenfolge.',
  Dice: 'Würfel',
  "A die, or 0 for a castle's free action.": 'Ein Würfel, oder 0 für die freie Aktion einer Burg.',
  'The dice left in a turn that has started. Left out, the turn starts with a roll.':
    'Die übrigen Würfel eines begonnenen Spielzugs. Ohne Angabe beginnt er mit einem Wurf.',
  Bought: 'Gekauft',
  "Whether this turn's purchase is made.": 'Ob in diesem Spielzug schon gekauft wurde.',
  Tiles: 'Plättchen',
  'The tiles on offer.': 'Die angebotenen Plättchen.',
  'The goods that wait for a ship.': 'Die Waren, die auf ein Schiff warten.',
  'What is in depots 1 to 6. Left out, the seed deals them.':
    'Was in den Depots 1 bis 6 liegt. Ohne Angabe füllt sie der Seed.',
  'What is in the black depot. Left out, it is empty if "depots" is given, and else dealt.':
    'Was im schwarzen Depot liegt. Ohne Angabe ist es leer, wenn "depots" angegeben ist, und wird sonst gefüllt.',
  Deliveries: 'Lieferungen',
  Depot: 'Depot',
  'What the white die sends where in coming rounds. The seed rolls the rest.':
    'Was der weiße Würfel in den nächsten Runden wohin schickt. Den Rest würfelt der Seed.',
  Over: 'Beendet',
  'Whether the game is over, with its final points in the scores.':
    'Ob die Partie vorbei und die Schlusswertung in den Punkten enthalten ist.',
  'The player to move gains this many more points, with all coming dice and offers in sight.':
    'Der Spieler am Zug holt so viele weitere Punkte und kennt dabei alle kommenden Würfe und Angebote.',
  Points: 'Punkte',
  Gather: 'Einsammeln',
  'The sheep that end the game. All of them, if left out.':
    'Wie viele Schafe die Partie beenden. Ohne Angabe alle.',
  cells: 'Felder',
  'The side of the window round the shepherd. Only the pawns inside it move.':
    'Die Seitenlänge des Fensters um den Schäfer. Nur die Figuren darin bewegen sich.',
  Hero: 'Held',
  "The shepherd's cell. Left out, the free ground nearest to the middle.":
    'Das Feld des Schäfers. Ohne Angabe das freie Land, das der Mitte am nächsten ist.',
  'The cells of the sheep, which the shepherd gathers.': 'Die Felder der Schafe, die der Schäfer einsammelt.',
  'The cells of the deer, which shy away.': 'Die Felder der scheuen Rehe.',
  Villagers: 'Dorfbewohner',
  'The cells of the villagers.': 'Die Felder der Dorfbewohner.',
  Boats: 'Boote',
  'The cells of the boats, on water.': 'Die Felder der Boote, auf dem Wasser.',
  Gathered: 'Eingesammelt',
  'The sheep that are already gathered.': 'Die schon eingesammelten Schafe.',
  'The steps already taken. With the seed, it decides where the pawns go next.':
    'Die bisherigen Schritte. Mit dem Seed bestimmen sie, wohin die Figuren als Nächstes gehen.',
  'The shepherd gathers this many more sheep.': 'Der Schäfer sammelt so viele weitere Schafe ein.',
  Pack: 'Paket',
  'The settings that the documents of a folder share. Its file is named pack.json.':
    'Die gemeinsamen Einstellungen der Dokumente eines Ordners. Die Datei heißt pack.json.',
  Documents: 'Dokumente',
  'Paths from this folder, in the order of play.': 'Pfade ab diesem Ordner, in Spielreihenfolge.',
  "Overrides the default physics for every level here. A level's own override these.":
    'Überschreibt die Standardphysik für alle Level hier. Die eigene Physik eines Levels geht vor.',
  Plugins: 'Plugins',
  'The plugins that its documents use. They run only once the user agrees.':
    'Die Plugins, die seine Dokumente verwenden. Sie laufen erst nach Zustimmung.',
  Plugin: 'Plugin',
  'A path from this folder or an installed package; or an object, to say where it is published.':
    'Ein Pfad ab diesem Ordner oder ein installiertes npm-Paket; oder ein Objekt, das sagt, wo es veröffentlicht ist.',
  'A file or a folder, from this folder, or an installed package.':
    'Eine Datei oder ein Ordner ab diesem Ordner, oder ein installiertes npm-Paket.',
  'The name that the plugin declares, which documents write before the slash.':
    'Der Name, den das Plugin angibt und den Dokumente vor den Schrägstrich schreiben.',
  Address: 'Adresse',
  'Where it is published, as one file. Links carry it, and the player asks before it fetches.':
    'Wo es als eine Datei veröffentlicht ist. Links enthalten die Adresse, und der Player fragt vor dem Laden.',
  Hash: 'Hash',
  'The SHA-256 of the published file.': 'Der SHA-256 der veröffentlichten Datei.',
  'Required audits': 'Pflichtprüfungen',
  'The audits that each of its levels must pass, such as "slow". A plugin\'s is written plugin/name.':
    'Die Prüfungen, die jedes Level bestehen muss, etwa "slow". Die eines Plugins schreibt man plugin/name.',
  Review: 'Durchsicht',
  'What this pack asks of its documents and of submissions. The review desk, the studio and check all follow it.':
    'Was dieses Paket von seinen Dokumenten und von Einsendungen verlangt. Durchsicht, Studio und check halten sich daran.',
  'Marble contrast': 'Murmelkontrast',
  'The least difference in colour, by CIEDE2000, between a marble and the surface. 0 turns the test off.':
    'Der kleinste Farbabstand nach CIEDE2000 zwischen Murmel und Oberfläche. 0 schaltet den Test aus.',
  ΔE: 'ΔE',
  'Hint contrast': 'Tippkontrast',
  'The least difference in colour between a move hint and the surface. 0 turns the test off.':
    'Der kleinste Farbabstand zwischen Zugtipp und Oberfläche. 0 schaltet den Test aus.',
  'Contrast between sides': 'Kontrast der Seiten',
  "The least difference in colour between a skin's two sides. 0 turns the test off.":
    'Der kleinste Farbabstand zwischen den beiden Seiten eines Skins. 0 schaltet den Test aus.',
  'Low-contrast area': 'Kontrastarme Fläche',
  'How much of the surface may be too close in colour to a marble or a hint.':
    'Wie viel der Oberfläche einer Murmel oder einem Tipp farblich zu nah sein darf.',
  'Near-duplicate distance': 'Duplikatabstand',
  'Two themes or skins whose pictures are closer than this are near-duplicates. Black to white is about 100.':
    'Zwei Themen oder Skins, deren Bilder näher beieinanderliegen, gelten als fast gleich. Schwarz zu Weiß ist etwa 100.',
  'Reject for': 'Ablehnen bei',
  'The warnings that reject a theme or a skin in this pack.':
    'Die Warnungen, bei denen dieses Paket ein Thema oder einen Skin ablehnt.',
  'Marbles or hints are hard to see.': 'Murmeln oder Tipps sind schlecht zu sehen.',
  "It looks like another of the pack's.": 'Es ähnelt einem anderen im Paket.',
  'Low contrast': 'Wenig Kontrast',
  'Near-duplicate': 'Fast gleich',
  'Required credit': 'Pflichtangaben',
  'A document that lacks any of these is rejected.': 'Fehlt einem Dokument eine davon, wird es abgelehnt.',
  'The terms on which others may use it.': 'Zu welchen Bedingungen andere es nutzen dürfen.',
  'Accepted licences': 'Erlaubte Lizenzen',
  'A document must have one of these, such as "CC-BY-4.0". With none listed, any will do.':
    'Ein Dokument muss eine davon haben, etwa "CC-BY-4.0". Ist keine genannt, geht jede.',
  'Player address': 'Player-Adresse',
  'The root of the published site, which links to these documents use.':
    'Die Basisadresse der veröffentlichten Website, für Links zu diesen Dokumenten.',
  'A palette, a material and an ordered list of layers.':
    'Eine Palette, ein Material und eine geordnete Liste von Ebenen.',
  Extends: 'Basiert auf',
  'The id of the theme that it is derived from.': 'Die ID des Themas, von dem es abgeleitet ist.',
  'Re-rolls every layer.': 'Würfelt alle Ebenen neu.',
  'Makes every layer seamless.': 'Macht alle Ebenen nahtlos.',
  Density: 'Dichte',
  'Multiplies the "count" of each layer, which is never less than 1.':
    'Multipliziert "count" jeder Ebene, das nie unter 1 fällt.',
  Intensity: 'Intensität',
  'Multiplies the opacity of each layer, which is never more than 1.':
    'Multipliziert die Deckkraft jeder Ebene, die nie über 1 steigt.',
  'The id of the marbles that it is shown and checked with.':
    'Die ID der Murmeln, mit denen es gezeigt und geprüft wird.',
  Palette: 'Palette',
  'Colours that layers name as "$name". A role that is left out is derived from the surface.':
    'Farben, die Ebenen als "$name" nennen. Eine fehlende Rolle wird aus der Oberfläche abgeleitet.',
  Colour: 'Farbe',
  'A CSS colour, or a list of them.': 'Eine CSS-Farbe oder eine Liste davon.',
  Surface: 'Oberfläche',
  'What lies under the layers, from corner to corner: up to 3 stops.':
    'Was unter den Ebenen liegt, von Ecke zu Ecke: bis zu 3 Farbstopps.',
  Gutter: 'Rinne',
  'The ring in which ejected marbles rest: up to 2 stops.':
    'Der Ring, in dem hinausgeschobene Murmeln liegen: bis zu 2 Farbstopps.',
  Frame: 'Rahmen',
  "The board's outer edge.": 'Der äußere Rand des Bretts.',
  Trim: 'Zierlinie',
  'The line round the field.': 'Die Linie um das Spielfeld.',
  'The hint on a free destination.': 'Der Tipp auf einem freien Zielfeld.',
  Push: 'Schub',
  'The hint on a marble that can be pushed.': 'Der Tipp auf einer Murmel, die sich schieben lässt.',
  Backdrop: 'Hintergrund',
  'In a level: what lies behind everything, from top to bottom.':
    'Im Level: was hinter allem liegt, von oben nach unten.',
  Platform: 'Plattform',
  'In a level: the plain blocks.': 'Im Level: die einfachen Blöcke.',
  Accent: 'Akzent',
  'In a level: the top edge of the plain blocks.': 'Im Level: die Oberkante der einfachen Blöcke.',
  Material: 'Material',
  'How it takes the light in 3D, where no layer says otherwise.':
    'Wie es in 3D auf Licht reagiert, wo keine Ebene etwas anderes sagt.',
  Roughness: 'Rauheit',
  '0 is a mirror and 1 is chalk.': '0 ist ein Spiegel, 1 ist Kreide.',
  Metalness: 'Metall',
  '1 is bare metal.': '1 ist blankes Metall.',
  Clearcoat: 'Klarlack',
  'A coat of lacquer over it all.': 'Eine Lackschicht über allem.',
  Iridescence: 'Schillern',
  'Hues that shift with the angle, as on a shell.':
    'Farbtöne, die sich mit dem Winkel ändern, wie bei Perlmutt.',
  Trail: 'Spur',
  'What an ejected marble leaves behind it. A theme without it has none.':
    'Was eine hinausgeschobene Murmel hinter sich herzieht. Ohne Angabe gibt es keine Spur.',
  Colours: 'Farben',
  'Those of a particle, from young to old.': 'Die eines Partikels, von jung bis alt.',
  Core: 'Kern',
  'The narrow streak, from the marble backward.': 'Der schmale Streifen, von der Murmel nach hinten.',
  Particles: 'Partikel',
  'The most that show at once: the oldest make way. 0 turns off an inherited trail.':
    'Wie viele höchstens zugleich zu sehen sind: Die ältesten weichen. 0 schaltet eine geerbte Spur aus.',
  Burst: 'Ausstoß',
  'How many are thrown out as the marble falls.': 'Wie viele beim Fall der Murmel versprüht werden.',
  Lifetime: 'Lebensdauer',
  'How long each particle lasts.': 'Wie lange jedes Partikel bleibt.',
  Layers: 'Ebenen',
  'From the bottom up, over any that are inherited. One with the id of an inherited layer changes that layer.':
    'Von unten nach oben, über den geerbten. Eine Ebene mit der ID einer geerbten ändert diese.',
  Layer: 'Ebene',
  'What it draws.': 'Was sie zeichnet.',
  'A smooth blend of colours, from one point to another.':
    'Ein weicher Farbübergang von einem Punkt zum anderen.',
  'Broad soft arcs that sweep across the surface.': 'Breite, weiche Bögen, die über die Fläche schwingen.',
  'Specks: grit, flecks or stars.': 'Sprenkel: Körner, Flocken oder Sterne.',
  'Evenly spaced ripples, on water or on sand.': 'Gleichmäßige Wellen, auf Wasser oder Sand.',
  'Pools of light, and the bright net that ripples throw on a sea floor.':
    'Lichtflecken und das helle Netz, das Wellen auf den Meeresgrund werfen.',
  'Wandering lines that swell, thin and fork, as in marble.':
    'Gewundene Linien, die anschwellen, dünner werden und sich gabeln, wie in Marmor.',
  'Fine hairlines, as on brushed or scratched metal.':
    'Feine Haarlinien wie auf gebürstetem oder zerkratztem Metall.',
  'One bright band, as of light on a polished face.':
    'Ein helles Band, wie Licht auf einer polierten Fläche.',
  'Organic patches, leaves or chips, from a range of colours.':
    'Organische Flecken, Blätter oder Splitter aus einer Farbreihe.',
  'Small dark pits, sunk into the surface.': 'Kleine dunkle Vertiefungen in der Oberfläche.',
  'Branching fractures. Bright ones glow, with a halo in 2D and as tubes of light in 3D.':
    'Verzweigte Risse. Helle leuchten, in 2D mit Lichthof und in 3D als Leuchtröhren.',
  'The growth rings, knots and fibres of a sawn plank.':
    'Jahresringe, Äste und Fasern eines gesägten Bretts.',
  'Sinuous bands of poured resin, from edge to edge. In 3D they are raised and glassy.':
    'Gewundene Bänder aus Gießharz, von Rand zu Rand. In 3D erhaben und glasig.',
  'Fractal clouds, which a warp turns into stone, smoke or flow.':
    'Fraktale Wolken, aus denen durch Verzerrung Stein, Rauch oder Strömung wird.',
  'A Voronoi mosaic: floes, crystals, scales or crazing.':
    'Ein Voronoi-Mosaik: Schollen, Kristalle, Schuppen oder Krakelee.',
  'Threads that pass over and under: cloth, cane or carbon fibre.':
    'Fäden, die drüber und drunter laufen: Stoff, Geflecht oder Carbon.',
  'Forking growth that pales toward its tips: coral, twigs or frost.':
    'Verzweigter Wuchs, zu den Spitzen hin blasser: Korallen, Zweige oder Eisblumen.',
  'A line or a filled shape through points that you place.':
    'Eine Linie oder gefüllte Form durch Punkte, die du setzt.',
  'Words in the bundled font, which has Latin, Greek and Cyrillic letters.':
    'Wörter in der mitgelieferten Schrift, mit lateinischen, griechischen und kyrillischen Buchstaben.',
  'A PNG, JPEG or WebP, embedded in the document.': 'Ein PNG, JPEG oder WebP, ins Dokument eingebettet.',
  'Gradient layer': 'Verlaufsebene',
  Colors: 'Farben',
  'Evenly spaced, from the first point to the second.': 'Gleichmäßig verteilt, vom ersten Punkt zum zweiten.',
  Shape: 'Form',
  'A radial one spreads out from its first point.': 'Ein radialer Verlauf breitet sich vom ersten Punkt aus.',
  From: 'Von',
  'Where it has its first colour.': 'Wo die erste Farbe liegt.',
  To: 'Bis',
  'Where it reaches its last colour.': 'Wo die letzte Farbe erreicht ist.',
  'A name by which a mask, the night or a derived theme can refer to it.':
    'Ein Name, über den eine Maske, die Nacht oder ein abgeleitetes Thema sie ansprechen kann.',
  'Re-rolls this layer alone. Two layers of a type with one seed take the same places.':
    'Würfelt nur diese Ebene neu. Zwei Ebenen mit gleichem Typ und Seed belegen dieselben Stellen.',
  Hidden: 'Verborgen',
  'It is not painted, but can still be a mask.': 'Sie wird nicht gemalt, kann aber als Maske dienen.',
  Opacity: 'Deckkraft',
  'Scales all that it does, in every map.': 'Skaliert ihre ganze Wirkung, in jeder Map.',
  Blend: 'Mischmodus',
  'How its colour meets the colour beneath.': 'Wie sich ihre Farbe mit der darunter mischt.',
  'Covers what is beneath.': 'Deckt ab, was darunter liegt.',
  'Darkens, as ink does.': 'Dunkelt ab wie Tinte.',
  'Lightens, as a lamp does.': 'Hellt auf wie eine Lampe.',
  'Light colours lighten and dark ones darken. The hue beneath stays.':
    'Helle Farben hellen auf, dunkle dunkeln ab. Der Farbton darunter bleibt.',
  'A gentler overlay.': 'Ein sanfteres Überlagern.',
  'A harsher overlay.': 'Ein härteres Überlagern.',
  'Keeps the darker of the two.': 'Behält die dunklere der beiden.',
  'Keeps the lighter of the two.': 'Behält die hellere der beiden.',
  'Brightens strongly, toward white.': 'Hellt stark auf, Richtung Weiß.',
  'Deepens strongly, toward black.': 'Dunkelt stark ab, Richtung Schwarz.',
  'Subtracts one from the other.': 'Zieht die eine von der anderen ab.',
  'Leaves the colour alone, and feeds only height, roughness, metalness and glow.':
    'Lässt die Farbe unverändert und wirkt nur auf Höhe, Rauheit, Metall und Leuchten.',
  Soften: 'Unschärfe',
  'The radius of a blur.': 'Der Radius des Weichzeichners.',
  Mask: 'Maske',
  'The id of another layer. This one shows only where that one paints.':
    'Die ID einer anderen Ebene. Diese hier erscheint nur, wo jene malt.',
  'Invert mask': 'Maske umkehren',
  'It shows only where the mask does not paint.': 'Sie erscheint nur, wo die Maske nicht malt.',
  'Raises the surface, or cuts into it if negative.':
    'Hebt die Oberfläche an oder vertieft sie bei negativem Wert.',
  'Where it paints: 0 is a mirror and 1 is chalk.': 'Wo sie malt: 0 ist ein Spiegel, 1 ist Kreide.',
  'Where it paints: 1 is bare metal.': 'Wo sie malt: 1 ist blankes Metall.',
  Glow: 'Leuchten',
  'How much light it gives off, in its own colour.': 'Wie viel Licht sie in ihrer eigenen Farbe abgibt.',
  'Curves layer': 'Bogenebene',
  'How many arcs.': 'Wie viele Bögen.',
  Color: 'Farbe',
  'Each takes a colour from along this list.': 'Jede Form erhält eine Farbe aus dem Verlauf dieser Liste.',
  'At their widest.': 'An der breitesten Stelle.',
  Length: 'Länge',
  'From tip to tip.': 'Von Spitze zu Spitze.',
  Bend: 'Biegung',
  'From straight, at 0, to half a circle.': 'Von gerade (0) bis zum Halbkreis.',
  Angle: 'Winkel',
  'The way that it runs, clockwise from level.': 'Die Richtung, im Uhrzeigersinn ab der Waagerechten.',
  Spread: 'Streuung',
  'How far each may turn from that angle.': 'Wie weit jede Form von diesem Winkel abweichen darf.',
  'Dust layer': 'Staubebene',
  'How many specks.': 'Wie viele Sprenkel.',
  Radius: 'Radius',
  'Most are near the smaller.': 'Die meisten liegen nah am kleineren Wert.',
  'Of each speck.': 'Je Sprenkel.',
  Fading: 'Verblassen',
  'How faint the faintest are.': 'Wie blass die blassesten sind.',
  'Waves layer': 'Wellenebene',
  'How many ripples cross the texture.': 'Wie viele Wellen über die Textur laufen.',
  'From trough to crest. A lone colour fades in.': 'Vom Tal zum Kamm. Eine einzelne Farbe wird eingeblendet.',
  Sway: 'Ausschlag',
  'How far each swings from side to side.': 'Wie weit jede hin und her schwingt.',
  Wavelength: 'Wellenlänge',
  'The length of one swing.': 'Die Länge einer Schwingung.',
  Warp: 'Verzerrung',
  'How far noise pushes it out of shape.': 'Wie stark Rauschen die Form verzerrt.',
  Sharpness: 'Schärfe',
  'From a round swell, at 0, to a thin crest.': 'Von runder Dünung (0) bis zum schmalen Kamm.',
  Lean: 'Neigung',
  'From even, at 0, to a long slope and a sheer drop, as a dune has.':
    'Von gleichmäßig (0) bis zu langem Hang und steilem Abfall, wie bei einer Düne.',
  'Caustics layer': 'Kaustikebene',
  'How many pools.': 'Wie viele Lichtflecken.',
  'From shade to full light. A lone colour fades in.':
    'Vom Schatten bis zum vollen Licht. Eine einzelne Farbe wird eingeblendet.',
  'Of each pool.': 'Je Lichtfleck.',
  Net: 'Netz',
  'From soft pools alone, at 0, to the net alone.': 'Von nur weichen Flecken (0) bis nur Netz.',
  Scale: 'Maßstab',
  "The size of the net's mesh.": 'Die Maschenweite des Netzes.',
  'Veins layer': 'Aderebene',
  'How many main veins.': 'Wie viele Hauptadern.',
  'Of a main vein.': 'Je Hauptader.',
  Wander: 'Wanderung',
  'How restless their course is.': 'Wie unruhig sie verlaufen.',
  Branching: 'Verzweigung',
  'How often they fork.': 'Wie oft sie sich gabeln.',
  'Stripes layer': 'Streifenebene',
  'How many lines.': 'Wie viele Linien.',
  'Of each line.': 'Je Linie.',
  'Sheen layer': 'Glanzebene',
  'From its middle to its edges.': 'Von der Mitte zu den Rändern.',
  At: 'Position',
  'A point on its middle line.': 'Ein Punkt auf der Mittellinie.',
  'From edge to edge.': 'Von Rand zu Rand.',
  'From a haze, at 0, to the hard edge of a reflection in glass.':
    'Von Dunst (0) bis zur harten Kante einer Spiegelung in Glas.',
  'Blotches layer': 'Fleckenebene',
  'How many patches.': 'Wie viele Flecken.',
  'Of each one.': 'Je Stück.',
  Ragged: 'Ausgefranst',
  "How lobed a patch's outline is.": 'Wie gelappt der Umriss eines Flecks ist.',
  Stretch: 'Streckung',
  'How many times longer than wide.': 'Wievielmal länger als breit.',
  'Pores layer': 'Porenebene',
  'How many pits.': 'Wie viele Poren.',
  'Cracks layer': 'Rissebene',
  'How many cracks.': 'Wie viele Risse.',
  'Of a narrow line down the middle, on the same path.':
    'Für eine schmale Linie in der Mitte, auf demselben Pfad.',
  'Without their branches.': 'Ohne ihre Verzweigungen.',
  Jag: 'Zacken',
  'From smooth, as a twig, to jagged.': 'Von glatt wie ein Zweig bis gezackt.',
  'Wood grain layer': 'Maserungsebene',
  'How many rings cross the texture.': 'Wie viele Ringe über die Textur laufen.',
  'From spring wood to the dark line of each year. A lone colour fades in.':
    'Vom Frühholz bis zur dunklen Jahreslinie. Eine einzelne Farbe wird eingeblendet.',
  Figure: 'Fladerung',
  'From straight grain, at 0, to wide arches.': 'Von gerader Maserung (0) bis zu weiten Bögen.',
  Knots: 'Äste',
  'How many knots.': 'Wie viele Äste.',
  Fibre: 'Fasern',
  'How much the fine fibres show.': 'Wie deutlich die feinen Fasern sind.',
  'Resin rivers layer': 'Harzflussebene',
  'How many rivers, side by side.': 'Wie viele Flüsse nebeneinander.',
  'From the depths to the pale streaks in it.': 'Von der Tiefe bis zu den hellen Schlieren darin.',
  Bank: 'Ufer',
  'Of the dark edge on each side.': 'Für den dunklen Rand auf jeder Seite.',
  'Of each river, on average.': 'Je Fluss, im Mittel.',
  Spacing: 'Abstand',
  'From all in one bed, at 0, to spread evenly over the texture.':
    'Von allen in einem Bett (0) bis gleichmäßig über die Textur verteilt.',
  Meander: 'Mäander',
  'How far they swing from side to side.': 'Wie weit sie hin und her schwingen.',
  'Noise layer': 'Rauschebene',
  'From its lows to its highs, in equal shares. A lone colour fades in.':
    'Von den Tiefen zu den Höhen, zu gleichen Teilen. Eine einzelne Farbe wird eingeblendet.',
  'The size of its largest features.': 'Die Größe der gröbsten Strukturen.',
  Octaves: 'Oktaven',
  'How many finer sizes it has, each half the last.':
    'Wie viele feinere Stufen es gibt, jede halb so groß wie die vorige.',
  Detail: 'Detail',
  'How strong each finer size is, beside the last.':
    'Wie stark jede feinere Stufe gegenüber der vorigen ist.',
  'How many times longer than wide its features are.': 'Wievielmal länger als breit die Strukturen sind.',
  Style: 'Stil',
  'Billows are puffed up, with sharp creases between them.':
    'Schwaden sind aufgebauscht, mit scharfen Falten dazwischen.',
  Bands: 'Bänder',
  'How many times it runs through its colours, to and fro. 2 with a high cut makes veins.':
    'Wie oft die Farben hin und zurück durchlaufen werden. 2 mit hohem Schnitt ergibt Adern.',
  Terraces: 'Terrassen',
  'Flattens it into this many steps, as in split stone. 0 leaves it smooth.':
    'Flacht es zu so vielen Stufen ab, wie bei gespaltenem Stein. Bei 0 bleibt es glatt.',
  Cut: 'Schnitt',
  'The part over which the colours run. [0.7, 0.8] leaves 70% in the first colour and 20% in the last.':
    'Der Bereich, über den die Farben laufen. [0.7, 0.8] lässt 70 % in der ersten Farbe und 20 % in der letzten.',
  'Cells layer': 'Zellenebene',
  'About how many cells.': 'Ungefähr wie viele Zellen.',
  'What "style" runs through. A lone colour fades in.':
    'Was "style" durchläuft. Eine einzelne Farbe wird eingeblendet.',
  'One colour for each cell; the last colour at its middle; or the last colour at its edge.':
    'Eine Farbe je Zelle, die letzte Farbe in ihrer Mitte oder die letzte Farbe an ihrem Rand.',
  'The bare space between cells. For edges, the width of the line.':
    'Der freie Raum zwischen den Zellen. Bei Kanten die Breite der Linie.',
  Bevel: 'Fase',
  'How far in from its edge a flat cell reaches its full height.':
    'Wie weit vom Rand eine flache Zelle ihre volle Höhe erreicht.',
  Rounding: 'Rundung',
  'How far the corners are rounded off.': 'Wie stark die Ecken abgerundet sind.',
  Fill: 'Füllung',
  'The share of the cells that are there.': 'Der Anteil der Zellen, die da sind.',
  Disorder: 'Unordnung',
  'From a honeycomb, at 0, to cells of any shape.': 'Von Waben (0) bis zu Zellen jeder Form.',
  'How many times wider than high they are.': 'Wievielmal breiter als hoch sie sind.',
  Fray: 'Fransen',
  'From edges that the warp only bends, at 0, to edges that it makes jagged.':
    'Von Kanten, die die Verzerrung nur biegt (0), bis zu solchen, die sie auszackt.',
  'Weave layer': 'Gewebeebene',
  'About how many threads cross the texture.': 'Ungefähr wie viele Fäden über die Textur laufen.',
  'From the hollows to the crowns. A lone colour fades in.':
    'Von den Mulden zu den Kuppen. Eine einzelne Farbe wird eingeblendet.',
  Pattern: 'Muster',
  'How they cross.': 'Wie sie sich kreuzen.',
  Contrast: 'Kontrast',
  'How much darker the threads of one direction are.': 'Wie viel dunkler die Fäden einer Richtung sind.',
  'How much the fibres of each thread show.': 'Wie deutlich die Fasern jedes Fadens sind.',
  Diagonal: 'Diagonal',
  'Turns it by 45°.': 'Dreht es um 45°.',
  'Branches layer': 'Zweigebene',
  'How many plants.': 'Wie viele Pflanzen.',
  Size: 'Größe',
  'From root to tip.': 'Von der Wurzel bis zur Spitze.',
  'At the root.': 'An der Wurzel.',
  Forks: 'Gabelungen',
  'How many times each forks, at most.': 'Wie oft sich jede höchstens gabelt.',
  Fan: 'Fächer',
  'The angle by which a limb leaves its parent.': 'Der Winkel, in dem ein Zweig abgeht.',
  'Path layer': 'Pfadebene',
  'In order.': 'Der Reihe nach.',
  'Of the line.': 'Für die Linie.',
  'Of the line. 0 leaves only the fill.': 'Für die Linie. Bei 0 bleibt nur die Füllung.',
  'Of the inside.': 'Für das Innere.',
  Smooth: 'Glätten',
  'Curves through the points, with no corner.': 'Läuft ohne Ecken durch die Punkte.',
  Closed: 'Geschlossen',
  'Joins the last point to the first.': 'Verbindet den letzten Punkt mit dem ersten.',
  Form: 'Gestalt',
  'In 3D: painted on; a raised glassy band; or, with some glow, a tube of light.':
    'In 3D: aufgemalt, ein erhabenes glasiges Band oder, mit etwas Leuchten, eine Leuchtröhre.',
  'Text layer': 'Textebene',
  Text: 'Text',
  'A line break starts a new line.': 'Ein Zeilenumbruch beginnt eine neue Zeile.',
  'From the first line to the last.': 'Von der ersten Zeile zur letzten.',
  'Its centre.': 'Der Mittelpunkt.',
  'Of the letters.': 'Für die Buchstaben.',
  'Image layer': 'Bildebene',
  Image: 'Bild',
  'As "data:image/png;base64,…", at most 4,096 px a side.':
    'Als "data:image/png;base64,…", höchstens 4.096 px je Seite.',
  'Of its longer side.': 'Für die längere Seite.',
  Night: 'Nacht',
  'What changes at night. A theme without it ignores the night.':
    'Was sich nachts ändert. Ohne Angabe bleibt das Thema nachts gleich.',
  'The look of the marbles of both sides.': 'Das Aussehen der Murmeln beider Seiten.',
  'Colours that layers name as "$name". "$surface" is the stops of the side.':
    'Farben, die Ebenen als "$name" nennen. "$surface" sind die Farbstopps der Seite.',
  'For both sides, from the bottom up.': 'Für beide Seiten, von unten nach oben.',
  'The side that moves first.': 'Die Seite, die zuerst zieht.',
  Stops: 'Farbstopps',
  'From light to dark. The middle one is its colour in 3D.':
    'Von hell nach dunkel. Der mittlere ist die Farbe in 3D.',
  'Over the shared layers. One with the id of a shared layer changes it.':
    'Über den gemeinsamen Ebenen. Eine Ebene mit der ID einer gemeinsamen ändert diese.',
  'The side that moves second.': 'Die Seite, die als Zweite zieht.',
  Gradient: 'Verlauf',
  Curves: 'Bögen',
  Dust: 'Staub',
  Waves: 'Wellen',
  Caustics: 'Kaustik',
  Veins: 'Adern',
  Stripes: 'Streifen',
  Sheen: 'Glanz',
  Blotches: 'Flecken',
  Pores: 'Poren',
  Cracks: 'Risse',
  'Wood grain': 'Holzmaserung',
  'Resin rivers': 'Harzflüsse',
  Noise: 'Rauschen',
  Cells: 'Zellen',
  Weave: 'Gewebe',
  Branches: 'Zweige',
  Marbles: 'Murmeln',
  Eject: 'Hinausschieben',
  Win: 'Gewinnen',
  Estates: 'Landgüter',
  "The solver's turns, this one included.": 'Die Spielzüge des Lösenden, diesen eingeschlossen.',
  Demands: 'Anforderungen',
  'Can it be finished in the window that it opens in, with no resize, turn or change of scheme?':
    'Ist es im Startfenster zu schaffen, ohne Größenänderung, Drehung oder Wechsel des Farbschemas?',
  Necessity: 'Notwendigkeit',
  'Is each lever and mechanic really needed?': 'Werden alle Hebel und Mechaniken wirklich gebraucht?',
  'Reduced motion': 'Reduzierte Bewegung',
  'Can it still be finished with every motion period doubled?':
    'Ist es auch zu schaffen, wenn jede Bewegung doppelt so lange dauert?',
  Phone: 'Handy',
  'At what scale does it play on a 358 px phone?': 'In welchem Maßstab läuft es auf einem Handy mit 358 px?',
  'Window sizes': 'Fenstergrößen',
  'At which window sizes can it be finished?': 'Bei welchen Fenstergrößen ist es zu schaffen?',
  Margin: 'Spielraum',
  'For each jump, how many milliseconds early or late can a person press?':
    'Wie viele Millisekunden zu früh oder zu spät darf man bei jedem Sprung drücken?',
  'Unused steps': 'Ungenutzte Plattformen',
  'Which steps can be skipped, and which can never be reached?':
    'Welche Plattformen lassen sich auslassen, und welche sind nie erreichbar?',
  Traps: 'Fallen',
  'Where can a player be left alive with no way to finish?':
    'Wo kann man lebend festsitzen, ohne Weg zum Ziel?',
  Easy: 'Leicht',
  Medium: 'Mittel',
  Hard: 'Schwer',
  Impossible: 'Unmöglich',
  Light: 'Hell',
  Dark: 'Dunkel',
  Solid: 'Fest',
  Deadly: 'Tödlich',
  Drag: 'Ziehen',
  'Turn standing': 'Im Stehen drehen',
  Left: 'Links',
  Right: 'Rechts',
  Bottom: 'Unten',
  Top: 'Oben',
  Spike: 'Stachel',
  Solver: 'Solver',
  Jump: 'Springen',
  Standard: 'Standard',
  Belgian: 'Belgisch',
  'Aba pro': 'Aba-Pro',
  Grain: 'Maserung',
  Rivers: 'Flüsse',
  Linear: 'Linear',
  Radial: 'Radial',
  Normal: 'Normal',
  Multiply: 'Multiplizieren',
  Screen: 'Negativ multiplizieren',
  Overlay: 'Überlagern',
  'Soft light': 'Weiches Licht',
  'Hard light': 'Hartes Licht',
  Darken: 'Abdunkeln',
  Lighten: 'Aufhellen',
  'Color dodge': 'Farbig abwedeln',
  'Color burn': 'Farbig nachbelichten',
  Difference: 'Differenz',
  None: 'Ohne',
  Grit: 'Korn',
  Star: 'Stern',
  Patch: 'Fleck',
  Leaf: 'Blatt',
  Chip: 'Splitter',
  Clouds: 'Wolken',
  Billows: 'Schwaden',
  Flat: 'Flach',
  Domes: 'Kuppeln',
  Edges: 'Kanten',
  Twill: 'Köper',
  Plain: 'Leinwand',
  Basket: 'Korb',
  Resin: 'Harz',
  Tube: 'Röhre',
  'No run was found at #×#, as it opens, without a lever.':
    'Bei der Startgröße #×# wurde ohne Hebel kein Lauf gefunden.',
  'It has no lever, and is finished at #×#, as it opens.':
    'Es hat keinen Hebel und ist bei der Startgröße #×# zu schaffen.',
  'No lever is ever needed: it can be finished at #×#, as it opens.':
    'Kein Hebel ist nötig: Es ist bei der Startgröße #×# zu schaffen.',
  'It has no lever, and no mechanic that a run could do without.':
    'Es hat keinen Hebel und keine Mechanik, auf die ein Lauf verzichten könnte.',
  'Nothing in it moves, so reduced motion changes nothing.':
    'Nichts darin bewegt sich, also ändert reduzierte Bewegung nichts.',
  'It can be finished with every motion at half speed.':
    'Es ist auch zu schaffen, wenn alle Bewegungen halb so schnell sind.',
  'No run was found with every motion at half speed, as reduced motion would have it.':
    'Mit halb so schnellen Bewegungen, wie bei reduzierter Bewegung, wurde kein Lauf gefunden.',
  'On a phone it plays at a scale of #.': 'Auf dem Handy läuft es im Maßstab #.',
  'On a phone it plays at a scale of #: it is # px wide.':
    'Auf dem Handy läuft es im Maßstab #: Es ist # px breit.',
  'On a phone it plays at a scale of #: no run was found in a window under # px wide.':
    'Auf dem Handy läuft es im Maßstab #: In Fenstern unter # px Breite wurde kein Lauf gefunden.',
  'On a phone it plays at a scale of #: the narrowest run found takes the window to # px wide.':
    'Auf dem Handy läuft es im Maßstab #: Der schmalste gefundene Lauf zieht das Fenster auf # px Breite.',
  'It cannot be resized, so it is always played at #×#.':
    'Seine Größe ist fest, es wird also immer bei #×# gespielt.',
  'It can be finished at all # sizes tried.': 'Es ist bei allen # getesteten Größen zu schaffen.',
  'It can be finished at # of the # sizes tried. At the others, no run was found.':
    'Es ist bei # der # getesteten Größen zu schaffen. Bei den anderen wurde kein Lauf gefunden.',
  'No run was found that keeps to one of the # sizes tried.':
    'Es wurde kein Lauf gefunden, der bei einer der # getesteten Größen bleibt.',
  'No run was found that keeps to one of the # sizes tried: the winning run drags the window.':
    'Es wurde kein Lauf gefunden, der bei einer der # getesteten Größen bleibt: Der Siegeslauf zieht am Fenster.',
  'It can be finished with no jump to time.': 'Es ist ohne Sprung zu schaffen, bei dem das Timing zählt.',
  'No run was found that skips a step within reach.':
    'Es wurde kein Lauf gefunden, der eine erreichbare Plattform auslässt.',
  '# step can be skipped.': '# Plattform lässt sich auslassen.',
  '# steps can be skipped, though perhaps not all in one run.':
    '# Plattformen lassen sich auslassen, wenn auch vielleicht nicht alle in einem Lauf.',
  'No trap was found: every mistake tried ends the run or leads back to its path.':
    'Keine Falle gefunden: Jeder getestete Fehler beendet den Lauf oder führt zurück auf den Weg.',
  'No trap was found in the # places that mistakes lead to.':
    'Keine Falle an den # Stellen gefunden, zu denen Fehler führen.',
  'No way to finish was found from # of the # places that mistakes lead to.':
    'Von # der # Stellen, zu denen Fehler führen, wurde kein Weg zum Ziel gefunden.',
  'Tiled map': 'Tiled-Karte',
  'A .tmj file, with an object for each block and its mechanics as properties.':
    'Eine .tmj-Datei mit einem Objekt je Block und seinen Mechaniken als Eigenschaften.',
  'LDtk project': 'LDtk-Projekt',
  'An .ldtk file, with an entity for each block and its mechanics as fields.':
    'Eine .ldtk-Datei mit einer Entität je Block und seinen Mechaniken als Feldern.',
  'PBR textures': 'PBR-Texturen',
  'A texture set for Godot, Unity, Unreal or three.js, with a note on how to set it up.':
    'Ein Texturensatz für Godot, Unity, Unreal oder three.js, mit einer Anleitung zum Einrichten.',
  Engine: 'Engine',
  'Chooses how the maps are packed and named, and which way the normals point.':
    'Bestimmt, wie die Texturen gepackt und benannt werden und wohin die Normalen zeigen.',
  'Texture size': 'Texturgröße',
  "The side of the theme's square textures.": 'Die Seitenlänge der quadratischen Texturen des Themas.',
  "Use the theme's night form.": 'Die Nachtfassung des Themas verwenden.',
  'Paint it to repeat with no seam, even if the theme does not tile.':
    'So malen, dass es sich nahtlos wiederholt, auch wenn das Thema nicht kachelt.',
  '3D model (GLB)': '3D-Modell (GLB)',
  "A glTF model with the theme's relief and textures, for Blender, a game engine or the web.":
    'Ein glTF-Modell mit dem Relief und den Texturen des Themas, für Blender, eine Spiel-Engine oder das Web.',
  Reach: 'Reichweite',
  'Of a board that is larger than this, only the cells within so many steps of the action.':
    'Von einem größeren Brett nur die Felder, die höchstens so viele Schritte vom Geschehen entfernt sind.',
} satisfies Translation<'editor/phrases'>;
