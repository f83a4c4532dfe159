import type { Translation } from '../../translation';

export default {
  Level: 'Nivel',
  'A platform level: a start, a path of steps, and a goal.':
    'Un nivel de plataformas: una salida, un camino y una meta.',
  Schema: 'Esquema',
  'The path of this schema, which gives a text editor completion.':
    'La ruta de este esquema, que da autocompletado en un editor de texto.',
  Kind: 'Tipo',
  'What this document is.': 'Qué es este documento.',
  Version: 'Versión',
  'The version of the format.': 'La versión del formato.',
  Id: 'Id',
  'A lasting name for files and addresses: lower-case letters, digits and hyphens.':
    'Un nombre estable para archivos y direcciones: minúsculas, cifras y guiones.',
  Name: 'Nombre',
  'The title that players see. A string, or one for each language: { "en": …, "fr": … }.':
    'El título que ven los jugadores. Un texto, o uno por idioma: { "en": …, "fr": … }.',
  Brief: 'Descripción',
  'A sentence or two for players. A string, or one for each language: { "en": …, "fr": … }.':
    'Una o dos frases para los jugadores. Un texto, o uno por idioma: { "en": …, "fr": … }.',
  Author: 'Autor',
  'Who made it.': 'Quién lo ha hecho.',
  Licence: 'Licencia',
  'The terms on which others may use it, such as "CC-BY-4.0".':
    'Las condiciones en que otros pueden usarlo, como "CC-BY-4.0".',
  'Remixed from': 'Remezcla de',
  'The work that it was made from.': 'La obra de la que parte.',
  Tier: 'Dificultad',
  'How hard it is meant to be.': 'Lo difícil que pretende ser.',
  'For a first try.': 'Para empezar.',
  'Takes a few tries.': 'Requiere varios intentos.',
  'Takes practice.': 'Requiere práctica.',
  'For experts. It must still be proved.': 'Para expertos. Aun así, hay que demostrarlo.',
  Theme: 'Tema',
  "The id of the theme that dresses it: the pack's own, or a built-in.":
    'El id del tema que lo viste: uno del paquete o uno integrado.',
  'Reference size': 'Tamaño de referencia',
  'The window in which the path is laid out and measured. In a level that scrolls, the whole world.':
    'La ventana en la que se traza y se mide el camino. En un nivel con desplazamiento, todo el mundo.',
  Width: 'Ancho',
  'The width of the window.': 'El ancho de la ventana.',
  px: 'px',
  Height: 'Alto',
  'The height of the window.': 'El alto de la ventana.',
  'Scrolling view': 'Vista desplazable',
  'Makes the level scroll: the size of what the player sees. Not with a resize lever.':
    'Hace que el nivel se desplace: el tamaño de lo que ve el jugador. Incompatible con una palanca de tamaño.',
  'Two panes': 'Dos paneles',
  'Shows the level through two windows. The player stays within them, and crosses only where they touch.':
    'Muestra el nivel por dos ventanas. El jugador permanece en ellas, y solo cruza por donde se tocan.',
  'First pane': 'Primer panel',
  'It holds the start, and stays where it is.': 'Contiene la salida, y no se mueve.',
  "From the left of the level to the pane's left side.":
    'Desde la izquierda del nivel hasta el lado izquierdo del panel.',
  Y: 'Y',
  "From the top of the level to the pane's top.":
    'Desde lo alto del nivel hasta el borde superior del panel.',
  'How tall it is.': 'Su altura.',
  'Second pane': 'Segundo panel',
  'Where it starts. The "panes" lever lets the player move it.':
    'Dónde empieza. La palanca «panes» permite al jugador moverlo.',
  "Move the second pane, at a hand's speed.": 'Mover el segundo panel, a la velocidad de una mano.',
  'In the second pane': 'En el segundo panel',
  'It travels with the second pane, and carries a player who stands on it.':
    'Viaja con el segundo panel, y lleva al jugador que esté encima.',
  Pane: 'Panel',
  'The new corner of the second pane: at most 8 px from the last on each axis.':
    'La nueva esquina del segundo panel: a 8 px como mucho de la anterior en cada eje.',
  Panes: 'Paneles',
  'Opening size': 'Tamaño inicial',
  'The window that a level with a resize lever opens in.':
    'La ventana en la que se abre un nivel con palanca de tamaño.',
  'Opening scheme': 'Modo inicial',
  'The colour scheme that it opens in.': 'El modo, claro u oscuro, en el que se abre.',
  'The light colour scheme.': 'El modo claro.',
  'The dark colour scheme.': 'El modo oscuro.',
  Floor: 'Suelo',
  'What the bottom of the window does.': 'Qué hace el borde inferior de la ventana.',
  'The player stands on it.': 'Sostiene al jugador.',
  'It kills.': 'Mata.',
  Levers: 'Palancas',
  'What a player may do to the world, and so what the solver may. With none, it is a plain platformer.':
    'Lo que el jugador, y por tanto el solucionador, puede hacerle al mundo. Sin ninguna, es un juego de plataformas normal.',
  Lever: 'Palanca',
  'Something that a player may do to the world.': 'Algo que el jugador puede hacerle al mundo.',
  'Choose the size of the window before a run.': 'Elegir el tamaño de la ventana antes de la partida.',
  "Resize the window during a run too, at a hand's speed.":
    'Redimensionar la ventana también durante la partida, a la velocidad de una mano.',
  'Switch between light and dark.': 'Alternar entre claro y oscuro.',
  'Turn the world by a quarter, anywhere.': 'Girar el mundo un cuarto de vuelta, en cualquier lugar.',
  'Turn the world by a quarter, only while standing.':
    'Girar el mundo un cuarto de vuelta, solo estando de pie.',
  Physics: 'Física',
  "Overrides the default physics, and its pack's.": 'Sustituye la física predeterminada y la de su paquete.',
  Gravity: 'Gravedad',
  'Downward acceleration.': 'La aceleración hacia abajo.',
  'px/s²': 'px/s²',
  'Max fall speed': 'Caída máxima',
  'The fastest fall.': 'La velocidad máxima al caer.',
  'px/s': 'px/s',
  'Run speed': 'Vel. de carrera',
  'The fastest run.': 'La velocidad máxima al correr.',
  'Jump speed': 'Vel. de salto',
  'Upward speed at the start of a jump.': 'La velocidad hacia arriba al empezar un salto.',
  'Ground acceleration': 'Acel. en suelo',
  'Steering on the ground.': 'El control en el suelo.',
  'Air acceleration': 'Acel. en aire',
  'Steering in the air.': 'El control en el aire.',
  Braking: 'Frenado',
  'Slowing on the ground, with no direction held.':
    'Cuánto frena en el suelo si no se pulsa ninguna dirección.',
  'Coyote time': 'Tiempo coyote',
  'How long after leaving a ledge a jump still works.':
    'Cuánto tiempo se puede saltar aún tras dejar un borde.',
  s: 's',
  'Jump buffer': 'Búfer de salto',
  'How long before landing a press still counts.': 'Cuánto antes de aterrizar cuenta ya una pulsación.',
  'Jump cut': 'Corte de salto',
  'Share of upward speed kept each 1/60 s once jump is let go.':
    'La parte de la velocidad de subida que se conserva cada 1/60 s al soltar el salto.',
  'Designed for': 'Orientación',
  "The quarter that the path is laid out in. The floor is the window's bottom (0), left (1), top (2) or right (3).":
    'El cuarto de vuelta en el que se traza el camino. El suelo es el borde inferior (0), izquierdo (1), superior (2) o derecho (3) de la ventana.',
  Start: 'Salida',
  'Where the player spawns.': 'Donde aparece el jugador.',
  X: 'X',
  'From the left of the window to the start.': 'Del borde izquierdo de la ventana a la salida.',
  'Of the start platform above the floor. At 0 there is none.':
    'De la plataforma de salida sobre el suelo. Con 0, no la hay.',
  'How wide the start platform is.': 'El ancho de la plataforma de salida.',
  Side: 'Lado',
  'The side of the window that it keeps its distance to, when the window is resized.':
    'El lado de la ventana con el que mantiene la distancia al redimensionarla.',
  'Stays with the left side.': 'Se queda con el lado izquierdo.',
  'Moves with the right side.': 'Se mueve con el lado derecho.',
  'Top or bottom': 'Arriba o abajo',
  'Whether it keeps its distance to the top or the bottom, when the window is resized.':
    'Si mantiene la distancia con el borde superior o con el inferior al redimensionar la ventana.',
  'Moves with the bottom.': 'Se mueve con el borde inferior.',
  'Stays with the top.': 'Se queda con el borde superior.',
  'The path, from the start to the goal.': 'El camino, de la salida a la meta.',
  Step: 'Plataforma',
  'A platform, placed from the one before it.': 'Una plataforma, colocada a partir de la anterior.',
  Rise: 'Desnivel',
  'How far its top is above the last one. Below 0 is a drop.':
    'Cuánto más alta está que la anterior. Por debajo de 0, baja.',
  Gap: 'Hueco',
  'The clear space from the last one. Below 0 they overlap.':
    'El espacio libre desde la anterior. Por debajo de 0, se solapan.',
  'How wide it is.': 'Cuánto mide de ancho.',
  'Turn back': 'Media vuelta',
  'Reverses the direction of travel, from this step on.':
    'Invierte el sentido de la marcha a partir de esta plataforma.',
  Pivot: 'Pivote',
  'Makes it the 70 px square on which a segment ends, before a quarter turn.':
    'La convierte en el cuadrado de 70 px en el que acaba un tramo, antes de un cuarto de vuelta.',
  Catch: 'Recepción',
  'Opens a later segment, where the player falls from the pivot. Ignores rise and gap.':
    'Abre un tramo posterior, donde el jugador cae desde el pivote. Ignora el desnivel y el hueco.',
  Assisted: 'Con ayuda',
  'Something helps this jump, so the builder does not hold it to the reach.':
    'Algo ayuda en este salto, así que no se limita al alcance normal.',
  'Min. width': 'Ancho mín.',
  'The narrowest window in which it exists.': 'La ventana más estrecha en la que existe.',
  'Max. width': 'Ancho máx.',
  'The widest window in which it exists.': 'La ventana más ancha en la que existe.',
  'Min. height': 'Alto mín.',
  'The lowest window in which it exists.': 'La ventana más baja en la que existe.',
  'Max. height': 'Alto máx.',
  'The tallest window in which it exists.': 'La ventana más alta en la que existe.',
  'Exists only while the window is within these sizes, limits included. A quarter turn does not swap them.':
    'Solo existe mientras la ventana está entre estos tamaños, límites incluidos. Un cuarto de vuelta no los intercambia.',
  'Exists only in this colour scheme. The "scheme" lever lets the player switch.':
    'Solo existe en este modo. La palanca "scheme" permite al jugador cambiarlo.',
  'The goal stays shut until every orb is collected. On a step it floats above the middle, and stays put.':
    'La meta sigue cerrada hasta recoger todos los orbes. En una plataforma, flota sobre el centro y no se mueve.',
  Sideways: 'Horizontal',
  'How far it swings to each side.': 'Cuánto oscila a cada lado.',
  'Up and down': 'Vertical',
  'How far it swings up and down.': 'Cuánto oscila arriba y abajo.',
  Period: 'Periodo',
  'The length of one cycle.': 'La duración de un ciclo.',
  Phase: 'Fase',
  'How far through its cycle it starts: 0.5 is halfway.': 'En qué punto del ciclo empieza: 0,5 es la mitad.',
  'Swings to either side of where it rests, on a sine wave, and carries a player who stands on it.':
    'Oscila a ambos lados de su posición, en onda senoidal, y lleva al jugador que tenga encima.',
  Acceleration: 'Aceleración',
  'Steering on it.': 'El control sobre ella.',
  'Slowing on it, with no direction held.': 'Cuánto se frena sobre ella si no se pulsa ninguna dirección.',
  'The player is slow to speed up on it, and slower to stop.':
    'Encima, al jugador le cuesta acelerar, y aún más frenar.',
  Speed: 'Velocidad',
  'Positive runs to the right.': 'Si es positiva, va hacia la derecha.',
  'Shifts a player who stands on it. None of its speed goes into a jump.':
    'Arrastra al jugador que tiene encima. Su velocidad no pasa al salto.',
  'Upward speed after the bounce.': 'La velocidad hacia arriba tras el rebote.',
  'Throws a player who falls on it back up. Mark the step that needs the height as "assisted".':
    'Lanza hacia arriba al jugador que cae encima. Marca como "assisted" la plataforma que necesite esa altura.',
  Delay: 'Retardo',
  'How long it holds after the first landing.': 'Cuánto aguanta tras el primer aterrizaje.',
  'Goes for good shortly after the first landing, or as soon as the player lands on another like it.':
    'Desaparece para siempre poco después del primer aterrizaje, o en cuanto el jugador cae en otra igual.',
  Duty: 'Presencia',
  'The share of each cycle for which it is there.': 'La parte de cada ciclo en la que está presente.',
  'Comes and goes on a cycle. Coming back on the player pushes the player out.':
    'Aparece y desaparece en ciclos. Si reaparece sobre el jugador, lo empuja fuera.',
  'Taken by standing in it. In play, a death goes back to that moment. On a step it spans the step.':
    'Se activa al pisarlo. Al morir, se vuelve a ese momento. En una plataforma, la abarca entera.',
  Segments: 'Tramos',
  'A path with quarter turns in it. It replaces "steps".':
    'Un camino con cuartos de vuelta. Sustituye a "steps".',
  Segment: 'Tramo',
  'A stretch of the path between quarter turns.': 'Una parte del camino entre cuartos de vuelta.',
  "The quarter that it is laid out in. The floor is the window's bottom (0), left (1), top (2) or right (3).":
    'El cuarto de vuelta en el que se traza. El suelo es el borde inferior (0), izquierdo (1), superior (2) o derecho (3) de la ventana.',
  'Goal on': 'Meta en',
  'The platform that holds the goal: 0 is the start, 1 the first step. The last, if left out.':
    'La plataforma que lleva la meta: 0 es la salida y 1, la primera. Si se omite, la última.',
  Goal: 'Meta',
  'Places the goal freely, in place of standing it on a step. Give it a size too: one on a step is 26 by 34 px. In a W by H window: x = ax·W + ox, y = ay·H + oy, w = aw·W + ow, h = ah·H + oh.':
    'Coloca la meta libremente, en vez de sobre una plataforma. Dale también un tamaño: sobre una plataforma mide 26 por 34 px. En una ventana de W por H: x = ax·W + ox, y = ay·H + oy, w = aw·W + ow, h = ah·H + oh.',
  'X anchor': 'Ancla X',
  "The share of the window's width that is added to its x: 0 pins it to the left, 1 to the right.":
    'La parte del ancho de la ventana que se suma a su x: 0 lo ancla a la izquierda y 1, a la derecha.',
  'Y anchor': 'Ancla Y',
  "The share of the window's height that is added to its y: 0 pins it to the top, 1 to the bottom.":
    'La parte del alto de la ventana que se suma a su y: 0 lo ancla arriba y 1, abajo.',
  'X offset': 'Distancia X',
  'From its anchor to its left side.': 'De su ancla a su lado izquierdo.',
  'Y offset': 'Distancia Y',
  'From its anchor down to its top.': 'De su ancla a su lado superior, hacia abajo.',
  'Width share': 'Ancho relativo',
  "The share of the window's width that is added to its width.":
    'La parte del ancho de la ventana que se suma a su ancho.',
  'Height share': 'Alto relativo',
  "The share of the window's height that is added to its height.":
    'La parte del alto de la ventana que se suma a su alto.',
  'Its width, beyond its share of the window.': 'Su ancho, además de su parte de la ventana.',
  'Its height, beyond its share of the window.': 'Su alto, además de su parte de la ventana.',
  Extras: 'Elementos',
  'Walls, hazards and other blocks that are off the path.':
    'Muros, peligros y otros bloques fuera del camino.',
  Extra: 'Elemento',
  'A block that is placed freely, off the path.': 'Un bloque colocado libremente, fuera del camino.',
  'What the block is.': 'Qué es el bloque.',
  'A wall or a platform, which blocks on all four sides.':
    'Un muro o una plataforma, que bloquea por los cuatro lados.',
  'Another goal. Touching any goal wins.': 'Otra meta. Se gana al tocar cualquiera.',
  'Kills at a touch. A tall one with a motion is a blade.':
    'Mata al tocarlo. Si es alto y se mueve, es una cuchilla.',
  'Pushes the player sideways. With no direction held in the air, the speed builds up without limit.':
    'Empuja al jugador de lado. En el aire, sin pulsar ninguna dirección, la velocidad crece sin límite.',
  Rectangle: 'Rectángulo',
  'Where it is, in the world. In a W by H window: x = ax·W + ox, y = ay·H + oy, w = aw·W + ow, h = ah·H + oh.':
    'Dónde está en el mundo. En una ventana de W por H: x = ax·W + ox, y = ay·H + oy, w = aw·W + ow, h = ah·H + oh.',
  Force: 'Fuerza',
  'Positive blows to the right.': 'Si es positiva, sopla hacia la derecha.',
  'Follows the player while its motion holds it up, then keeps that aim as it strikes.':
    'Sigue al jugador mientras su movimiento la mantiene en alto, y cae sin desviarse.',
  Witness: 'Solución guardada',
  'A run, as the keys held and what was done to the window. A stored one that wins proves its level.':
    'Una partida: las teclas pulsadas y lo que se hizo con la ventana. Si está guardada y gana, demuestra su nivel.',
  Window: 'Ventana',
  'The window that the run spawns in: 1920 by 1200 at most, or the "reference" of a level that scrolls.':
    'La ventana en la que empieza la partida: 1920 por 1200 como máximo, o la "reference" de un nivel con desplazamiento.',
  Scheme: 'Modo',
  'The scheme that the run starts in: the level\'s "startScheme" if left out.':
    'El modo en el que empieza la partida. Si se omite, el "startScheme" del nivel.',
  'Played by': 'Jugada por',
  'Who played it. It is replayed and judged alike either way.':
    'Quién la jugó. En ambos casos se reproduce y se evalúa igual.',
  "The level's author, by hand.": 'El autor del nivel, a mano.',
  'The solver.': 'El solucionador.',
  Inputs: 'Entradas',
  'What the player does, in order.': 'Lo que hace el jugador, en orden.',
  Input: 'Entrada',
  'Keys held for some ticks, or one thing done to the window between two ticks.':
    'Teclas pulsadas durante unos tics, o una acción sobre la ventana entre dos tics.',
  Ticks: 'Tics',
  'How long the keys are held. A second is 120 ticks.':
    'Cuánto tiempo se mantienen las teclas. Un segundo son 120 tics.',
  Keys: 'Teclas',
  'The keys held. Jump is pressed on a tick when it is held and was not on the one before.':
    'Las teclas pulsadas. El salto se activa en el tic en que está pulsado si no lo estaba en el anterior.',
  Key: 'Tecla',
  'A key.': 'Una tecla.',
  'Run left.': 'Correr a la izquierda.',
  'Run right.': 'Correr a la derecha.',
  'Jump.': 'Saltar.',
  Resize: 'Tamaño',
  'The new size: at most 8 px from the last on each axis.':
    'El nuevo tamaño: como máximo, a 8 px del anterior en cada eje.',
  'Switches to this colour scheme.': 'Cambia a este modo.',
  Turn: 'Giro',
  'Quarter turns to add.': 'Los cuartos de vuelta que se suman.',
  Board: 'Tablero',
  'A board of hexes under a ruleset: for free play, as a recorded game, or as a puzzle.':
    'Un tablero de hexágonos con un reglamento: para jugar libremente, como partida registrada o como problema.',
  Ruleset: 'Reglamento',
  'The game that is played on it.': 'El juego al que se juega en él.',
  "Two sides push each other's marbles off the board.":
    'Dos bandos empujan las canicas del rival fuera del tablero.',
  'One to four players fill their estates with tiles, as the dice allow.':
    'De uno a cuatro jugadores llenan sus haciendas de losetas, según los dados.',
  'A shepherd walks a world of any size, among wandering pawns, and gathers stray sheep.':
    'Un pastor recorre un mundo de cualquier tamaño, entre fichas errantes, y recoge ovejas perdidas.',
  Skin: 'Aspecto',
  "The id of its marbles' skin. The theme's, if left out.":
    'El id del aspecto de sus canicas. Si se omite, el del tema.',
  Seed: 'Semilla',
  'Decides whatever the rules leave to chance.': 'Decide todo lo que las reglas dejan al azar.',
  Grid: 'Cuadrícula',
  'Its rows, from the top. A cell is a letter, then its die if it has one; "." is no cell; and "*12" after either repeats it. The ruleset\'s own board, if left out.':
    'Sus filas, desde arriba. Una casilla es una letra, seguida de su dado si lo tiene; "." es un vacío; y "*12" tras cualquiera de los dos lo repite. Si se omite, el tablero del reglamento.',
  Row: 'Fila',
  Settings: 'Ajustes',
  'The numbers that the rules use.': 'Los números que usan las reglas.',
  Position: 'Posición',
  'Where the pieces stand at the start.': 'Dónde están las piezas al empezar.',
  Notation: 'Notación',
  'The notation that "moves" are written in.': 'La notación en la que se escribe "moves".',
  Moves: 'Jugadas',
  'What has been played from the start, one move to an item.':
    'Lo jugado desde el principio, con una jugada por entrada.',
  Move: 'Jugada',
  Record: 'Registro',
  'What a recorded game came with, such as its event, players, date and result.':
    'Los datos de una partida registrada, como el torneo, los jugadores, la fecha y el resultado.',
  'Makes it a puzzle, set in the position after "moves". A board with none is for free play.':
    'Lo convierte en un problema, a partir de la posición tras "moves". Sin objetivo, el tablero es de juego libre.',
  Type: 'Tipo',
  'What the side to move must do.': 'Lo que debe lograr el bando que mueve.',
  Within: 'Límite',
  'The most turns that the side to move may take. Only its own are counted.':
    'El máximo de turnos del bando que mueve. Solo cuentan los suyos.',
  'To win': 'Para ganar',
  'The ejections that win the game.': 'Las expulsiones con las que se gana la partida.',
  Layout: 'Disposición',
  'A named start, in place of "black" and "white". With none of the three, it is the standard one.':
    'Una posición inicial con nombre, en lugar de "black" y "white". Sin ninguno de los tres, se usa la estándar.',
  "The cells of Black's marbles.": 'Las casillas de las canicas negras.',
  "The cells of White's marbles.": 'Las casillas de las canicas blancas.',
  'The side to move.': 'El bando que mueve.',
  Ejected: 'Expulsadas',
  'The marbles that are already off the board.': 'Las canicas que ya están fuera del tablero.',
  "Black marbles that are off, which are White's score.":
    'Las canicas negras expulsadas, que puntúan para Blanco.',
  "White marbles that are off, which are Black's score.":
    'Las canicas blancas expulsadas, que puntúan para Negro.',
  'Aba-Pro': 'Aba-Pro',
  Nacre: 'Nacre',
  'The side to move ejects this many more marbles, against any defence.':
    'El bando que mueve expulsa este número de canicas más, contra cualquier defensa.',
  'The side to move wins, against any defence.': 'El bando que mueve gana, contra cualquier defensa.',
  Count: 'Cantidad',
  'How many.': 'El número.',
  'The most moves that the side to move may take. Only its own are counted.':
    'El máximo de jugadas del bando que mueve. Solo cuentan las suyas.',
  Players: 'Jugadores',
  'How many play. Each has an estate of this layout.':
    'Cuántos juegan. Cada uno tiene una hacienda con esta disposición.',
  'Store size': 'Capacidad',
  'The tiles that a store holds.': 'Las losetas que caben en un almacén.',
  'Goods kinds': 'Tipos de mercancía',
  'The kinds of goods that a player may hold at once.':
    'Los tipos de mercancía que un jugador puede tener a la vez.',
  Depots: 'Depósitos',
  'A kind of tile.': 'Un tipo de loseta.',
  'One for each tile.': 'Uno por loseta.',
  'The kinds that depots 1 to 6 offer in each phase. Left out, each has a tile for each player, and at least two.':
    'Los tipos que ofrecen los depósitos 1 a 6 en cada fase. Si se omite, cada uno tiene una loseta por jugador, y al menos dos.',
  'Black depot': 'Depósito negro',
  'The tiles in the black depot in each phase. Left out, two for each player, and at least four.':
    'Las losetas del depósito negro en cada fase. Si se omite, dos por jugador, y al menos cuatro.',
  Supply: 'Reserva',
  'How many tiles of each kind there are to deal, shared evenly among its types.':
    'Cuántas losetas de cada tipo hay para repartir, a partes iguales entre sus variantes.',
  Animal: 'Animal',
  'Animal tiles.': 'Losetas de animales.',
  Building: 'Edificio',
  'Buildings.': 'Edificios.',
  'Castles.': 'Castillos.',
  Lore: 'Saber',
  'Lore tiles, from number 1 up.': 'Losetas de saber, desde el número 1.',
  'Mines.': 'Minas.',
  'Ships.': 'Barcos.',
  Placed: 'Colocadas',
  'Where it stands.': 'Dónde está.',
  Tile: 'Loseta',
  Seamless: 'Sin costuras',
  Relief: 'Relieve',
  Waviness: 'Sinuosidad',
  'A tile.': 'Una loseta.',
  Player: 'Jugador',
  "Whose estate it is on. Left out, everyone's.":
    'En la hacienda de quién está. Si se omite, en la de todos.',
  'The tiles on the estates. Left out, a castle stands on the crag nearest the middle.':
    'Las losetas de las haciendas. Si se omite, hay un castillo en el peñasco más cercano al centro.',
  Store: 'Almacén',
  'Tiles that wait to be placed.': 'Las losetas pendientes de colocar.',
  'Goods, by the die that sells them: salt, honey, wine, timber, cloth, spice.':
    'Las mercancías, según el dado que las vende: sal, miel, vino, madera, tela, especias.',
  'One number for each goods tile. Left out, three are drawn.':
    'Un número por loseta de mercancía. Si se omite, se roban tres.',
  'The goods tiles sold so far.': 'Las losetas de mercancía ya vendidas.',
  "Left out, the player's own number.": 'Si se omite, el número del jugador.',
  'Left out, 1.': 'Si se omite, 1.',
  Score: 'Puntuación',
  'Points so far.': 'Los puntos hasta ahora.',
  Bonuses: 'Bonificaciones',
  'Colour bonuses won so far.': 'Las bonificaciones de color ya ganadas.',
  'Steps along the bridge.': 'Los pasos dados en el puente.',
  Arrival: 'Llegada',
  'Of two players on one step of the bridge, the higher number goes first.':
    'Si dos jugadores comparten paso en el puente, va primero el del número más alto.',
  Rolls: 'Tiradas',
  'A number on a die.': 'Un número de un dado.',
  'Two dice.': 'Dos dados.',
  'The dice of turns that have not started. The seed rolls the rest.':
    'Los dados de los turnos que no han empezado. La semilla tira el resto.',
  'What each player holds.': 'Lo que tiene cada jugador.',
  'The phase.': 'La fase.',
  Round: 'Ronda',
  'The round of the phase.': 'La ronda de la fase.',
  Order: 'Orden',
  'A player, counted from 1.': 'Un jugador, contando desde 1.',
  "This round's order of play. Left out, that of the bridge.":
    'El orden de juego de esta ronda. Si se omite, el del puente.',
  'The player to move. Left out, the first in order.':
    'El jugador que mueve. Si se omite, el primero del orden.',
  Dice: 'Dados',
  "A die, or 0 for a castle's free action.": 'Un dado, o 0 para la acción gratis de un castillo.',
  'The dice left in a turn that has started. Left out, the turn starts with a roll.':
    'Los dados que quedan en un turno ya empezado. Si se omite, el turno empieza con una tirada.',
  Bought: 'Compra hecha',
  "Whether this turn's purchase is made.": 'Si ya se ha hecho la compra de este turno.',
  Tiles: 'Losetas',
  'The tiles on offer.': 'Las losetas en oferta.',
  'The goods that wait for a ship.': 'Las mercancías que esperan un barco.',
  'What is in depots 1 to 6. Left out, the seed deals them.':
    'Lo que hay en los depósitos 1 a 6. Si se omite, lo reparte la semilla.',
  'What is in the black depot. Left out, it is empty if "depots" is given, and else dealt.':
    'Lo que hay en el depósito negro. Si se omite, queda vacío si se indica "depots", y si no, se reparte.',
  Deliveries: 'Entregas',
  Depot: 'Depósito',
  'What the white die sends where in coming rounds. The seed rolls the rest.':
    'Qué envía el dado blanco, y adónde, en las próximas rondas. La semilla tira el resto.',
  Over: 'Terminada',
  'Whether the game is over, with its final points in the scores.':
    'Si la partida ha terminado, con los puntos finales ya sumados.',
  'The player to move gains this many more points, with all coming dice and offers in sight.':
    'El jugador que mueve gana este número de puntos más, con todos los dados y ofertas futuros a la vista.',
  Points: 'Puntos',
  Gather: 'Recoger',
  'The sheep that end the game. All of them, if left out.':
    'Las ovejas con las que termina la partida. Si se omite, todas.',
  cells: 'casillas',
  'The side of the window round the shepherd. Only the pawns inside it move.':
    'El lado de la ventana que rodea al pastor. Solo se mueven las fichas que hay dentro.',
  Hero: 'Héroe',
  "The shepherd's cell. Left out, the free ground nearest to the middle.":
    'La casilla del pastor. Si se omite, el terreno libre más cercano al centro.',
  'The cells of the sheep, which the shepherd gathers.': 'Las casillas de las ovejas, que el pastor recoge.',
  'The cells of the deer, which shy away.': 'Las casillas de los ciervos, que huyen.',
  Villagers: 'Aldeanos',
  'The cells of the villagers.': 'Las casillas de los aldeanos.',
  Boats: 'Barcas',
  'The cells of the boats, on water.': 'Las casillas de las barcas, en el agua.',
  Gathered: 'Recogidas',
  'The sheep that are already gathered.': 'Las ovejas ya recogidas.',
  'The steps already taken. With the seed, it decides where the pawns go next.':
    'Los pasos ya dados. Con la semilla, deciden adónde van las fichas.',
  'The shepherd gathers this many more sheep.': 'El pastor recoge este número de ovejas más.',
  Pack: 'Paquete',
  'The settings that the documents of a folder share. Its file is named pack.json.':
    'Los ajustes que comparten los documentos de una carpeta. Su archivo se llama pack.json.',
  Documents: 'Documentos',
  'Paths from this folder, in the order of play.': 'Rutas desde esta carpeta, en orden de juego.',
  "Overrides the default physics for every level here. A level's own override these.":
    'Sustituye la física predeterminada en todos estos niveles. La propia de un nivel tiene prioridad.',
  Plugins: 'Plugins',
  'The plugins that its documents use. They run only once the user agrees.':
    'Los plugins que usan sus documentos. Solo se ejecutan si el usuario acepta.',
  Plugin: 'Plugin',
  'A path from this folder or an installed package; or an object, to say where it is published.':
    'Una ruta desde esta carpeta o un paquete instalado; o un objeto, para indicar dónde está publicado.',
  'A file or a folder, from this folder, or an installed package.':
    'Un archivo o una carpeta, desde esta carpeta, o un paquete instalado.',
  'The name that the plugin declares, which documents write before the slash.':
    'El nombre que declara el plugin, y que los documentos escriben antes de la barra.',
  Address: 'Dirección',
  'Where it is published, as one file. Links carry it, and the player asks before it fetches.':
    'Dónde está publicado, en un solo archivo. Los enlaces la incluyen, y el reproductor pregunta antes de descargarlo.',
  Hash: 'Hash',
  'The SHA-256 of the published file.': 'El SHA-256 del archivo publicado.',
  'Required audits': 'Auditorías obligatorias',
  'The audits that each of its levels must pass, such as "slow". A plugin\'s is written plugin/name.':
    'Las auditorías que debe superar cada nivel, como "slow". Las de un plugin se escriben plugin/nombre.',
  Review: 'Revisión',
  'What this pack asks of its documents and of submissions. The review desk, the studio and check all follow it.':
    'Lo que este paquete exige a sus documentos y a los envíos. Lo aplican la mesa de revisión, el estudio y check.',
  'Marble contrast': 'Contraste de canicas',
  'The least difference in colour, by CIEDE2000, between a marble and the surface. 0 turns the test off.':
    'La diferencia mínima de color, según CIEDE2000, entre una canica y la superficie. 0 desactiva la comprobación.',
  ΔE: 'ΔE',
  'Hint contrast': 'Contraste de pistas',
  'The least difference in colour between a move hint and the surface. 0 turns the test off.':
    'La diferencia mínima de color entre una pista de jugada y la superficie. 0 desactiva la comprobación.',
  'Contrast between sides': 'Contraste entre bandos',
  "The least difference in colour between a skin's two sides. 0 turns the test off.":
    'La diferencia mínima de color entre los dos bandos de un aspecto. 0 desactiva la comprobación.',
  'Low-contrast area': 'Área de bajo contraste',
  'How much of the surface may be too close in colour to a marble or a hint.':
    'Qué parte de la superficie puede tener un color demasiado parecido al de una canica o una pista.',
  'Near-duplicate distance': 'Distancia de duplicado',
  'Two themes or skins whose pictures are closer than this are near-duplicates. Black to white is about 100.':
    'Dos temas o aspectos cuyas imágenes distan menos que esto son casi duplicados. Del negro al blanco hay cerca de 100.',
  'Reject for': 'Rechazar por',
  'The warnings that reject a theme or a skin in this pack.':
    'Las advertencias por las que se rechaza un tema o un aspecto en este paquete.',
  'Marbles or hints are hard to see.': 'Las canicas o las pistas se ven mal.',
  "It looks like another of the pack's.": 'Se parece a otro del paquete.',
  'Low contrast': 'Bajo contraste',
  'Near-duplicate': 'Casi duplicado',
  'Required credit': 'Créditos obligatorios',
  'A document that lacks any of these is rejected.': 'Se rechaza el documento al que le falte alguno.',
  'The terms on which others may use it.': 'Las condiciones en que otros pueden usarlo.',
  'Accepted licences': 'Licencias aceptadas',
  'A document must have one of these, such as "CC-BY-4.0". With none listed, any will do.':
    'Cada documento debe tener una de estas, como "CC-BY-4.0". Si no hay ninguna, vale cualquiera.',
  'Player address': 'Dirección del reproductor',
  'The root of the published site, which links to these documents use.':
    'La raíz del sitio publicado, que usan los enlaces a estos documentos.',
  'A palette, a material and an ordered list of layers.':
    'Una paleta, un material y una lista ordenada de capas.',
  Extends: 'Deriva de',
  'The id of the theme that it is derived from.': 'El id del tema del que deriva.',
  'Re-rolls every layer.': 'Vuelve a sortear todas las capas.',
  'Makes every layer seamless.': 'Hace que todas las capas se repitan sin juntas.',
  Density: 'Densidad',
  'Multiplies the "count" of each layer, which is never less than 1.':
    'Multiplica el "count" de cada capa, que nunca baja de 1.',
  Intensity: 'Intensidad',
  'Multiplies the opacity of each layer, which is never more than 1.':
    'Multiplica la opacidad de cada capa, que nunca pasa de 1.',
  'The id of the marbles that it is shown and checked with.':
    'El id de las canicas con las que se muestra y se comprueba.',
  Palette: 'Paleta',
  'Colours that layers name as "$name". A role that is left out is derived from the surface.':
    'Los colores que las capas citan como "$name". Los que se omiten se derivan de la superficie.',
  Colour: 'Color',
  'A CSS colour, or a list of them.': 'Un color CSS, o una lista de ellos.',
  Surface: 'Superficie',
  'What lies under the layers, from corner to corner: up to 3 stops.':
    'Lo que hay bajo las capas, de esquina a esquina: hasta 3 colores.',
  Gutter: 'Canal',
  'The ring in which ejected marbles rest: up to 2 stops.':
    'El anillo donde quedan las canicas expulsadas: hasta 2 colores.',
  Frame: 'Marco',
  "The board's outer edge.": 'El borde exterior del tablero.',
  Trim: 'Ribete',
  'The line round the field.': 'La línea que rodea el campo.',
  'The hint on a free destination.': 'La pista sobre un destino libre.',
  Push: 'Empuje',
  'The hint on a marble that can be pushed.': 'La pista sobre una canica que se puede empujar.',
  Backdrop: 'Fondo',
  'In a level: what lies behind everything, from top to bottom.':
    'En un nivel: lo que hay detrás de todo, de arriba abajo.',
  Platform: 'Plataforma',
  'In a level: the plain blocks.': 'En un nivel: los bloques normales.',
  Accent: 'Acento',
  'In a level: the top edge of the plain blocks.': 'En un nivel: el borde superior de los bloques normales.',
  Material: 'Material',
  'How it takes the light in 3D, where no layer says otherwise.':
    'Cómo recibe la luz en 3D, donde ninguna capa indique otra cosa.',
  Roughness: 'Rugosidad',
  '0 is a mirror and 1 is chalk.': '0 es un espejo y 1, tiza.',
  Metalness: 'Metalizado',
  '1 is bare metal.': '1 es metal desnudo.',
  Clearcoat: 'Barniz',
  'A coat of lacquer over it all.': 'Una mano de laca sobre el conjunto.',
  Iridescence: 'Iridiscencia',
  'Hues that shift with the angle, as on a shell.': 'Tonos que cambian con el ángulo, como en una concha.',
  Trail: 'Estela',
  'What an ejected marble leaves behind it. A theme without it has none.':
    'Lo que deja tras de sí una canica expulsada. Si se omite, el tema no tiene estela.',
  Colours: 'Colores',
  'Those of a particle, from young to old.': 'Los de una partícula, desde que nace hasta que se apaga.',
  Core: 'Núcleo',
  'The narrow streak, from the marble backward.': 'El trazo fino, desde la canica hacia atrás.',
  Particles: 'Partículas',
  'The most that show at once: the oldest make way. 0 turns off an inherited trail.':
    'El máximo visible a la vez: las más antiguas dejan sitio. 0 desactiva una estela heredada.',
  Burst: 'Estallido',
  'How many are thrown out as the marble falls.': 'Cuántas salen despedidas al caer la canica.',
  Lifetime: 'Duración',
  'How long each particle lasts.': 'Cuánto dura cada partícula.',
  Layers: 'Capas',
  'From the bottom up, over any that are inherited. One with the id of an inherited layer changes that layer.':
    'De abajo arriba, sobre las heredadas. Si una tiene el id de una capa heredada, la modifica.',
  Layer: 'Capa',
  'What it draws.': 'Qué dibuja.',
  'A smooth blend of colours, from one point to another.':
    'Una transición suave de colores, de un punto a otro.',
  'Broad soft arcs that sweep across the surface.': 'Arcos amplios y suaves que barren la superficie.',
  'Specks: grit, flecks or stars.': 'Motas: arenilla, pintas o estrellas.',
  'Evenly spaced ripples, on water or on sand.': 'Ondas regulares, en el agua o en la arena.',
  'Pools of light, and the bright net that ripples throw on a sea floor.':
    'Manchas de luz, y la red brillante que las ondas proyectan en el fondo del mar.',
  'Wandering lines that swell, thin and fork, as in marble.':
    'Líneas errantes que se ensanchan, se afinan y se bifurcan, como en el mármol.',
  'Fine hairlines, as on brushed or scratched metal.':
    'Líneas finísimas, como en el metal cepillado o rayado.',
  'One bright band, as of light on a polished face.': 'Una franja brillante, como la luz en una cara pulida.',
  'Organic patches, leaves or chips, from a range of colours.':
    'Manchas orgánicas, hojas o lascas, en una gama de colores.',
  'Small dark pits, sunk into the surface.': 'Hoyitos oscuros, hundidos en la superficie.',
  'Branching fractures. Bright ones glow, with a halo in 2D and as tubes of light in 3D.':
    'Fracturas ramificadas. Las claras brillan, con un halo en 2D y como tubos de luz en 3D.',
  'The growth rings, knots and fibres of a sawn plank.': 'Los anillos, nudos y fibras de un tablón.',
  'Sinuous bands of poured resin, from edge to edge. In 3D they are raised and glassy.':
    'Franjas sinuosas de resina, de borde a borde. En 3D son vítreas y en relieve.',
  'Fractal clouds, which a warp turns into stone, smoke or flow.':
    'Nubes fractales, que la distorsión convierte en piedra, humo o corriente.',
  'A Voronoi mosaic: floes, crystals, scales or crazing.':
    'Un mosaico de Voronói: témpanos, cristales, escamas o craquelado.',
  'Threads that pass over and under: cloth, cane or carbon fibre.':
    'Hilos entrelazados: tela, mimbre o fibra de carbono.',
  'Forking growth that pales toward its tips: coral, twigs or frost.':
    'Ramas que se bifurcan y se aclaran hacia las puntas: coral, ramitas o escarcha.',
  'A line or a filled shape through points that you place.':
    'Una línea o una forma rellena que pasa por los puntos que coloques.',
  'Words in the bundled font, which has Latin, Greek and Cyrillic letters.':
    'Palabras en la fuente incluida, con letras latinas, griegas y cirílicas.',
  'A PNG, JPEG or WebP, embedded in the document.': 'Un PNG, JPEG o WebP, incrustado en el documento.',
  'Gradient layer': 'Capa de degradado',
  Colors: 'Colores',
  'Evenly spaced, from the first point to the second.': 'A intervalos iguales, del primer punto al segundo.',
  Shape: 'Forma',
  'A radial one spreads out from its first point.': 'El radial se extiende desde su primer punto.',
  From: 'Desde',
  'Where it has its first colour.': 'Dónde tiene su primer color.',
  To: 'Hasta',
  'Where it reaches its last colour.': 'Dónde alcanza su último color.',
  'A name by which a mask, the night or a derived theme can refer to it.':
    'Un nombre con el que pueden citarla una máscara, la noche o un tema derivado.',
  'Re-rolls this layer alone. Two layers of a type with one seed take the same places.':
    'Vuelve a sortear solo esta capa. Dos capas del mismo tipo y semilla ocupan los mismos lugares.',
  Hidden: 'Oculta',
  'It is not painted, but can still be a mask.': 'No se pinta, pero puede servir de máscara.',
  Opacity: 'Opacidad',
  'Scales all that it does, in every map.': 'Gradúa todo su efecto, en todos los mapas.',
  Blend: 'Fusión',
  'How its colour meets the colour beneath.': 'Cómo se mezcla su color con el de debajo.',
  'Covers what is beneath.': 'Cubre lo que hay debajo.',
  'Darkens, as ink does.': 'Oscurece, como la tinta.',
  'Lightens, as a lamp does.': 'Aclara, como una lámpara.',
  'Light colours lighten and dark ones darken. The hue beneath stays.':
    'Los colores claros aclaran y los oscuros oscurecen. El tono de debajo se mantiene.',
  'A gentler overlay.': 'Una superposición más suave.',
  'A harsher overlay.': 'Una superposición más dura.',
  'Keeps the darker of the two.': 'Conserva el más oscuro de los dos.',
  'Keeps the lighter of the two.': 'Conserva el más claro de los dos.',
  'Brightens strongly, toward white.': 'Aclara mucho, hacia el blanco.',
  'Deepens strongly, toward black.': 'Oscurece mucho, hacia el negro.',
  'Subtracts one from the other.': 'Resta uno del otro.',
  'Leaves the colour alone, and feeds only height, roughness, metalness and glow.':
    'No toca el color: solo afecta al relieve, la rugosidad, el metalizado y el resplandor.',
  Soften: 'Desenfoque',
  'The radius of a blur.': 'El radio del desenfoque.',
  Mask: 'Máscara',
  'The id of another layer. This one shows only where that one paints.':
    'El id de otra capa. Esta solo se ve donde pinta aquella.',
  'Invert mask': 'Invertir máscara',
  'It shows only where the mask does not paint.': 'Solo se ve donde la máscara no pinta.',
  'Raises the surface, or cuts into it if negative.': 'Eleva la superficie, o la hunde si es negativo.',
  'Where it paints: 0 is a mirror and 1 is chalk.': 'Donde pinta: 0 es un espejo y 1, tiza.',
  'Where it paints: 1 is bare metal.': 'Donde pinta: 1 es metal desnudo.',
  Glow: 'Resplandor',
  'How much light it gives off, in its own colour.': 'Cuánta luz emite, de su propio color.',
  'Curves layer': 'Capa de curvas',
  'How many arcs.': 'Cuántos arcos.',
  Color: 'Color',
  'Each takes a colour from along this list.': 'Cada trazo toma un color de esta gama.',
  'At their widest.': 'En su parte más ancha.',
  Length: 'Longitud',
  'From tip to tip.': 'De punta a punta.',
  Bend: 'Curvatura',
  'From straight, at 0, to half a circle.': 'De recto, en 0, a un semicírculo.',
  Angle: 'Ángulo',
  'The way that it runs, clockwise from level.': 'Su dirección, en sentido horario desde la horizontal.',
  Spread: 'Dispersión',
  'How far each may turn from that angle.': 'Cuánto puede desviarse cada trazo de ese ángulo.',
  'Dust layer': 'Capa de polvo',
  'How many specks.': 'Cuántas motas.',
  Radius: 'Radio',
  'Most are near the smaller.': 'La mayoría se acerca al menor.',
  'Of each speck.': 'De cada mota.',
  Fading: 'Atenuación',
  'How faint the faintest are.': 'Lo tenues que son las más tenues.',
  'Waves layer': 'Capa de ondas',
  'How many ripples cross the texture.': 'Cuántas ondas cruzan la textura.',
  'From trough to crest. A lone colour fades in.':
    'Del valle a la cresta. Un color único aparece gradualmente.',
  Sway: 'Vaivén',
  'How far each swings from side to side.': 'Cuánto oscila cada una de lado a lado.',
  Wavelength: 'Long. de onda',
  'The length of one swing.': 'La longitud de una oscilación.',
  Warp: 'Distorsión',
  'How far noise pushes it out of shape.': 'Cuánto la deforma el ruido.',
  Sharpness: 'Nitidez',
  'From a round swell, at 0, to a thin crest.': 'De una onda redondeada, en 0, a una cresta fina.',
  Lean: 'Inclinación',
  'From even, at 0, to a long slope and a sheer drop, as a dune has.':
    'De simétrica, en 0, a una pendiente larga con caída brusca, como una duna.',
  'Caustics layer': 'Capa de cáusticas',
  'How many pools.': 'Cuántas manchas de luz.',
  'From shade to full light. A lone colour fades in.':
    'De la sombra a plena luz. Un color único aparece gradualmente.',
  'Of each pool.': 'De cada mancha de luz.',
  Net: 'Red',
  'From soft pools alone, at 0, to the net alone.': 'De solo manchas suaves, en 0, a solo la red.',
  Scale: 'Escala',
  "The size of the net's mesh.": 'El tamaño de la malla de la red.',
  'Veins layer': 'Capa de vetas',
  'How many main veins.': 'Cuántas vetas principales.',
  'Of a main vein.': 'De una veta principal.',
  Wander: 'Paseo',
  'How restless their course is.': 'Lo errático que es su curso.',
  Branching: 'Ramificación',
  'How often they fork.': 'Con qué frecuencia se bifurcan.',
  'Stripes layer': 'Capa de rayas',
  'How many lines.': 'Cuántas líneas.',
  'Of each line.': 'De cada línea.',
  'Sheen layer': 'Capa de reflejo',
  'From its middle to its edges.': 'Del centro a los bordes.',
  At: 'En',
  'A point on its middle line.': 'Un punto de su línea central.',
  'From edge to edge.': 'De borde a borde.',
  'From a haze, at 0, to the hard edge of a reflection in glass.':
    'De una neblina, en 0, al borde nítido de un reflejo en un cristal.',
  'Blotches layer': 'Capa de manchas',
  'How many patches.': 'Cuántas manchas.',
  'Of each one.': 'De cada una.',
  Ragged: 'Irregularidad',
  "How lobed a patch's outline is.": 'Lo lobulado que es el contorno de una mancha.',
  Stretch: 'Estiramiento',
  'How many times longer than wide.': 'Cuántas veces más larga que ancha.',
  'Pores layer': 'Capa de poros',
  'How many pits.': 'Cuántos poros.',
  'Cracks layer': 'Capa de grietas',
  'How many cracks.': 'Cuántas grietas.',
  'Of a narrow line down the middle, on the same path.':
    'De una línea fina por el centro, con el mismo recorrido.',
  'Without their branches.': 'Sin contar sus ramas.',
  Jag: 'Zigzag',
  'From smooth, as a twig, to jagged.': 'De lisa, como una ramita, a quebrada.',
  'Wood grain layer': 'Capa de madera',
  'How many rings cross the texture.': 'Cuántos anillos cruzan la textura.',
  'From spring wood to the dark line of each year. A lone colour fades in.':
    'De la madera temprana a la línea oscura de cada año. Un color único aparece gradualmente.',
  Figure: 'Dibujo',
  'From straight grain, at 0, to wide arches.': 'De veta recta, en 0, a arcos amplios.',
  Knots: 'Nudos',
  'How many knots.': 'Cuántos nudos.',
  Fibre: 'Fibra',
  'How much the fine fibres show.': 'Cuánto se ven las fibras finas.',
  'Resin rivers layer': 'Capa de ríos de resina',
  'How many rivers, side by side.': 'Cuántos ríos, uno junto a otro.',
  'From the depths to the pale streaks in it.': 'Del fondo a sus vetas claras.',
  Bank: 'Orilla',
  'Of the dark edge on each side.': 'Del borde oscuro de cada lado.',
  'Of each river, on average.': 'De cada río, de media.',
  Spacing: 'Separación',
  'From all in one bed, at 0, to spread evenly over the texture.':
    'De todos en un cauce, en 0, a repartidos por toda la textura.',
  Meander: 'Meandros',
  'How far they swing from side to side.': 'Cuánto serpentean de lado a lado.',
  'Noise layer': 'Capa de ruido',
  'From its lows to its highs, in equal shares. A lone colour fades in.':
    'De sus mínimos a sus máximos, a partes iguales. Un color único aparece gradualmente.',
  'The size of its largest features.': 'El tamaño de sus formas más grandes.',
  Octaves: 'Octavas',
  'How many finer sizes it has, each half the last.':
    'Cuántos tamaños más finos tiene, cada uno la mitad del anterior.',
  Detail: 'Detalle',
  'How strong each finer size is, beside the last.':
    'La fuerza de cada tamaño más fino respecto al anterior.',
  'How many times longer than wide its features are.': 'Cuántas veces más largas que anchas son sus formas.',
  Style: 'Estilo',
  'Billows are puffed up, with sharp creases between them.':
    'Los cúmulos son abultados, con pliegues marcados entre ellos.',
  Bands: 'Bandas',
  'How many times it runs through its colours, to and fro. 2 with a high cut makes veins.':
    'Cuántas veces recorre sus colores, de ida y vuelta. 2 con un corte alto crea vetas.',
  Terraces: 'Terrazas',
  'Flattens it into this many steps, as in split stone. 0 leaves it smooth.':
    'Lo aplana en este número de escalones, como la piedra laminada. 0 lo deja liso.',
  Cut: 'Corte',
  'The part over which the colours run. [0.7, 0.8] leaves 70% in the first colour and 20% in the last.':
    'La parte en la que se reparten los colores. [0.7, 0.8] deja un 70 % en el primer color y un 20 % en el último.',
  'Cells layer': 'Capa de celdas',
  'About how many cells.': 'Cuántas celdas, más o menos.',
  'What "style" runs through. A lone colour fades in.':
    'La gama que recorre "style". Un color único aparece gradualmente.',
  'One colour for each cell; the last colour at its middle; or the last colour at its edge.':
    'Un color por celda; el último color en su centro; o el último color en su borde.',
  'The bare space between cells. For edges, the width of the line.':
    'El espacio vacío entre celdas. Con bordes, el grosor de la línea.',
  Bevel: 'Bisel',
  'How far in from its edge a flat cell reaches its full height.':
    'A qué distancia del borde alcanza toda su altura una celda plana.',
  Rounding: 'Redondeo',
  'How far the corners are rounded off.': 'Cuánto se redondean las esquinas.',
  Fill: 'Relleno',
  'The share of the cells that are there.': 'La proporción de celdas presentes.',
  Disorder: 'Desorden',
  'From a honeycomb, at 0, to cells of any shape.': 'De un panal, en 0, a celdas de cualquier forma.',
  'How many times wider than high they are.': 'Cuántas veces más anchas que altas son.',
  Fray: 'Desgarro',
  'From edges that the warp only bends, at 0, to edges that it makes jagged.':
    'De bordes que la distorsión solo curva, en 0, a bordes que vuelve dentados.',
  'Weave layer': 'Capa de tejido',
  'About how many threads cross the texture.': 'Cuántos hilos cruzan la textura, más o menos.',
  'From the hollows to the crowns. A lone colour fades in.':
    'De los huecos a las crestas. Un color único aparece gradualmente.',
  Pattern: 'Patrón',
  'How they cross.': 'Cómo se cruzan.',
  Contrast: 'Contraste',
  'How much darker the threads of one direction are.': 'Cuánto más oscuros son los hilos de una dirección.',
  'How much the fibres of each thread show.': 'Cuánto se ven las fibras de cada hilo.',
  Diagonal: 'Diagonal',
  'Turns it by 45°.': 'Lo gira 45°.',
  'Branches layer': 'Capa de ramas',
  'How many plants.': 'Cuántas plantas.',
  Size: 'Tamaño',
  'From root to tip.': 'De la raíz a la punta.',
  'At the root.': 'En la raíz.',
  Forks: 'Bifurcaciones',
  'How many times each forks, at most.': 'Cuántas veces se bifurca cada una, como máximo.',
  Fan: 'Apertura',
  'The angle by which a limb leaves its parent.': 'El ángulo con el que una rama sale de la anterior.',
  'Path layer': 'Capa de trazado',
  'In order.': 'En orden.',
  'Of the line.': 'De la línea.',
  'Of the line. 0 leaves only the fill.': 'De la línea. 0 deja solo el relleno.',
  'Of the inside.': 'Del interior.',
  Smooth: 'Suave',
  'Curves through the points, with no corner.': 'Pasa por los puntos en curva, sin esquinas.',
  Closed: 'Cerrado',
  'Joins the last point to the first.': 'Une el último punto con el primero.',
  Form: 'Acabado',
  'In 3D: painted on; a raised glassy band; or, with some glow, a tube of light.':
    'En 3D: pintado; una franja vítrea en relieve; o, con algo de resplandor, un tubo de luz.',
  'Text layer': 'Capa de texto',
  Text: 'Texto',
  'A line break starts a new line.': 'Un salto de línea empieza otra línea.',
  'From the first line to the last.': 'De la primera línea a la última.',
  'Its centre.': 'Su centro.',
  'Of the letters.': 'De las letras.',
  'Image layer': 'Capa de imagen',
  Image: 'Imagen',
  'As "data:image/png;base64,…", at most 4,096 px a side.':
    'Como "data:image/png;base64,…", de 4096 px de lado como máximo.',
  'Of its longer side.': 'De su lado más largo.',
  Night: 'Noche',
  'What changes at night. A theme without it ignores the night.':
    'Lo que cambia de noche. Si se omite, el tema ignora la noche.',
  'The look of the marbles of both sides.': 'El aspecto de las canicas de ambos bandos.',
  'Colours that layers name as "$name". "$surface" is the stops of the side.':
    'Los colores que las capas citan como "$name". "$surface" son los colores del bando.',
  'For both sides, from the bottom up.': 'Para ambos bandos, de abajo arriba.',
  'The side that moves first.': 'El bando que mueve primero.',
  Stops: 'Colores',
  'From light to dark. The middle one is its colour in 3D.':
    'De claro a oscuro. El del medio es su color en 3D.',
  'Over the shared layers. One with the id of a shared layer changes it.':
    'Sobre las capas comunes. Si una tiene el id de una capa común, la modifica.',
  'The side that moves second.': 'El bando que mueve segundo.',
  Gradient: 'Degradado',
  Curves: 'Curvas',
  Dust: 'Polvo',
  Waves: 'Ondas',
  Caustics: 'Cáusticas',
  Veins: 'Vetas',
  Stripes: 'Rayas',
  Sheen: 'Reflejo',
  Blotches: 'Manchas',
  Pores: 'Poros',
  Cracks: 'Grietas',
  'Wood grain': 'Madera',
  'Resin rivers': 'Ríos de resina',
  Noise: 'Ruido',
  Cells: 'Celdas',
  Weave: 'Tejido',
  Branches: 'Ramas',
  Marbles: 'Canicas',
  Eject: 'Expulsar',
  Win: 'Ganar',
  Estates: 'Haciendas',
  "The solver's turns, this one included.": 'Los turnos de quien lo resuelve, incluido este.',
  Demands: 'Exigencias',
  'Can it be finished in the window that it opens in, with no resize, turn or change of scheme?':
    '¿Se puede terminar en la ventana en la que se abre, sin redimensionar, girar ni cambiar de modo?',
  Necessity: 'Necesidad',
  'Is each lever and mechanic really needed?': '¿Hace falta de verdad cada palanca y cada mecánica?',
  'Reduced motion': 'Movimiento reducido',
  'Can it still be finished with every motion period doubled?':
    '¿Se puede terminar si se duplica el periodo de todos los movimientos?',
  Phone: 'Móvil',
  'At what scale does it play on a 358 px phone?': '¿A qué escala se juega en un móvil de 358 px?',
  'Window sizes': 'Tamaños de ventana',
  'At which window sizes can it be finished?': '¿Con qué tamaños de ventana se puede terminar?',
  Margin: 'Margen',
  'For each jump, how many milliseconds early or late can a person press?':
    'En cada salto, ¿cuántos milisegundos antes o después se puede pulsar?',
  'Unused steps': 'Plataformas sin usar',
  'Which steps can be skipped, and which can never be reached?':
    '¿Qué plataformas se pueden omitir y cuáles son inalcanzables?',
  Traps: 'Trampas',
  'Where can a player be left alive with no way to finish?':
    '¿Dónde puede quedarse un jugador vivo y sin forma de terminar?',
  Easy: 'Fácil',
  Medium: 'Media',
  Hard: 'Difícil',
  Impossible: 'Imposible',
  Light: 'Claro',
  Dark: 'Oscuro',
  Solid: 'Sólido',
  Deadly: 'Mortal',
  Drag: 'Arrastre',
  'Turn standing': 'Giro de pie',
  Left: 'Izquierda',
  Right: 'Derecha',
  Bottom: 'Abajo',
  Top: 'Arriba',
  Spike: 'Pincho',
  Solver: 'Solucionador',
  Jump: 'Salto',
  Standard: 'Estándar',
  Belgian: 'Belga',
  'Aba pro': 'Aba-Pro',
  Grain: 'Madera',
  Rivers: 'Ríos',
  Linear: 'Lineal',
  Radial: 'Radial',
  Normal: 'Normal',
  Multiply: 'Multiplicar',
  Screen: 'Trama',
  Overlay: 'Superponer',
  'Soft light': 'Luz suave',
  'Hard light': 'Luz fuerte',
  Darken: 'Oscurecer',
  Lighten: 'Aclarar',
  'Color dodge': 'Sobreexponer color',
  'Color burn': 'Subexponer color',
  Difference: 'Diferencia',
  None: 'Nada',
  Grit: 'Arenilla',
  Star: 'Estrella',
  Patch: 'Mancha',
  Leaf: 'Hoja',
  Chip: 'Lasca',
  Clouds: 'Nubes',
  Billows: 'Cúmulos',
  Flat: 'Plano',
  Domes: 'Cúpulas',
  Edges: 'Bordes',
  Twill: 'Sarga',
  Plain: 'Simple',
  Basket: 'Cesta',
  Resin: 'Resina',
  Tube: 'Tubo',
  'No run was found at #×#, as it opens, without a lever.':
    'No se ha encontrado solución a #×#, tal como se abre, sin palancas.',
  'It has no lever, and is finished at #×#, as it opens.':
    'No tiene palancas y se termina a #×#, tal como se abre.',
  'No lever is ever needed: it can be finished at #×#, as it opens.':
    'No hace falta ninguna palanca: se puede terminar a #×#, tal como se abre.',
  'It has no lever, and no mechanic that a run could do without.':
    'No tiene palancas, ni mecánicas de las que se pueda prescindir.',
  'Nothing in it moves, so reduced motion changes nothing.':
    'Nada se mueve, así que el movimiento reducido no cambia nada.',
  'It can be finished with every motion at half speed.':
    'Se puede terminar con todos los movimientos a media velocidad.',
  'No run was found with every motion at half speed, as reduced motion would have it.':
    'No se ha encontrado solución con todo a media velocidad, como ocurre con el movimiento reducido.',
  'On a phone it plays at a scale of #.': 'En un móvil se juega a escala #.',
  'On a phone it plays at a scale of #: it is # px wide.':
    'En un móvil se juega a escala #: mide # px de ancho.',
  'On a phone it plays at a scale of #: no run was found in a window under # px wide.':
    'En un móvil se juega a escala #: no se ha encontrado solución en ventanas de menos de # px de ancho.',
  'On a phone it plays at a scale of #: the narrowest run found takes the window to # px wide.':
    'En un móvil se juega a escala #: la solución más estrecha encontrada lleva la ventana a # px de ancho.',
  'It cannot be resized, so it is always played at #×#.':
    'No se puede redimensionar, así que siempre se juega a #×#.',
  'It can be finished at all # sizes tried.': 'Se puede terminar en los # tamaños probados.',
  'It can be finished at # of the # sizes tried. At the others, no run was found.':
    'Se puede terminar en # de los # tamaños probados. En los demás no se ha encontrado solución.',
  'No run was found that keeps to one of the # sizes tried.':
    'No se ha encontrado solución que se mantenga en uno de los # tamaños probados.',
  'No run was found that keeps to one of the # sizes tried: the winning run drags the window.':
    'No se ha encontrado solución que se mantenga en uno de los # tamaños probados: la partida ganadora arrastra la ventana.',
  'It can be finished with no jump to time.': 'Se puede terminar sin calcular ningún salto.',
  'No run was found that skips a step within reach.':
    'No se ha encontrado solución que omita una plataforma alcanzable.',
  '# step can be skipped.': 'Se puede omitir # plataforma.',
  '# steps can be skipped, though perhaps not all in one run.':
    'Se pueden omitir # plataformas, aunque quizá no todas en la misma partida.',
  'No trap was found: every mistake tried ends the run or leads back to its path.':
    'No se han encontrado trampas: todos los errores probados acaban la partida o devuelven al camino.',
  'No trap was found in the # places that mistakes lead to.':
    'No se han encontrado trampas en los # lugares a los que llevan los errores.',
  'No way to finish was found from # of the # places that mistakes lead to.':
    'No se ha encontrado forma de terminar desde # de los # lugares a los que llevan los errores.',
  'Tiled map': 'Mapa de Tiled',
  'A .tmj file, with an object for each block and its mechanics as properties.':
    'Un archivo .tmj, con un objeto por bloque y sus mecánicas como propiedades.',
  'LDtk project': 'Proyecto de LDtk',
  'An .ldtk file, with an entity for each block and its mechanics as fields.':
    'Un archivo .ldtk, con una entidad por bloque y sus mecánicas como campos.',
  'PBR textures': 'Texturas PBR',
  'A texture set for Godot, Unity, Unreal or three.js, with a note on how to set it up.':
    'Un juego de texturas para Godot, Unity, Unreal o three.js, con una nota para configurarlo.',
  Engine: 'Motor',
  'Chooses how the maps are packed and named, and which way the normals point.':
    'Decide cómo se empaquetan y se nombran los mapas, y hacia dónde apuntan las normales.',
  'Texture size': 'Tamaño de las texturas',
  "The side of the theme's square textures.": 'El lado de las texturas cuadradas del tema.',
  "Use the theme's night form.": 'Usar la versión nocturna del tema.',
  'Paint it to repeat with no seam, even if the theme does not tile.':
    'Pintarlo para que se repita sin costuras, aunque el tema no lo haga.',
  '3D model (GLB)': 'Modelo 3D (GLB)',
  "A glTF model with the theme's relief and textures, for Blender, a game engine or the web.":
    'Un modelo glTF con el relieve y las texturas del tema, para Blender, un motor de juego o la web.',
  Reach: 'Alcance',
  'Of a board that is larger than this, only the cells within so many steps of the action.':
    'De un tablero más grande, solo las casillas a este número de pasos de la acción, como mucho.',
} satisfies Translation<'editor/phrases'>;
