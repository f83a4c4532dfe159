import type { Translation } from '../../translation';

export default {
  Level: 'Niveau',
  'A platform level: a start, a path of steps, and a goal.':
    'Un niveau de plateforme : un départ, un parcours et une arrivée.',
  Schema: 'Schéma',
  'The path of this schema, which gives a text editor completion.':
    'Le chemin de ce schéma, pour la complétion dans un éditeur de texte.',
  Kind: 'Nature',
  'What this document is.': 'Ce qu’est ce document.',
  Version: 'Version',
  'The version of the format.': 'La version du format.',
  Id: 'Id',
  'A lasting name for files and addresses: lower-case letters, digits and hyphens.':
    'Un nom durable pour les fichiers et les adresses : minuscules, chiffres et tirets.',
  Name: 'Nom',
  'The title that players see. A string, or one for each language: { "en": …, "fr": … }.':
    'Le titre que voient les joueurs. Un texte, ou un par langue : { "en": …, "fr": … }.',
  Brief: 'Consigne',
  'A sentence or two for players. A string, or one for each language: { "en": …, "fr": … }.':
    'Une ou deux phrases pour les joueurs. Un texte, ou un par langue : { "en": …, "fr": … }.',
  Author: 'Auteur',
  'Who made it.': 'Qui l’a créé.',
  Licence: 'Licence',
  'The terms on which others may use it, such as "CC-BY-4.0".':
    'Les conditions de réutilisation, par exemple "CC-BY-4.0".',
  'Remixed from': 'Remix de',
  'The work that it was made from.': 'L’œuvre d’origine.',
  Tier: 'Difficulté',
  'How hard it is meant to be.': 'La difficulté visée.',
  'For a first try.': 'Pour débuter.',
  'Takes a few tries.': 'Demande quelques essais.',
  'Takes practice.': 'Demande de l’entraînement.',
  'For experts. It must still be proved.': 'Pour les experts. La preuve reste exigée.',
  Theme: 'Thème',
  "The id of the theme that dresses it: the pack's own, or a built-in.":
    'L’id de son thème : un thème du pack ou un thème intégré.',
  'Reference size': 'Taille de référence',
  'The window in which the path is laid out and measured. In a level that scrolls, the whole world.':
    'La fenêtre où le parcours est tracé et mesuré. Si le niveau défile, le monde entier.',
  Width: 'Largeur',
  'The width of the window.': 'La largeur de la fenêtre.',
  px: 'px',
  Height: 'Hauteur',
  'The height of the window.': 'La hauteur de la fenêtre.',
  'Scrolling view': 'Vue défilante',
  'Makes the level scroll: the size of what the player sees. Not with a resize lever.':
    'Fait défiler le niveau : la taille de ce que voit le joueur. Incompatible avec un levier de redimensionnement.',
  'Two panes': 'Deux volets',
  'Shows the level through two windows. The player stays within them, and crosses only where they touch.':
    'Montre le niveau par deux fenêtres. Le joueur y reste, et ne traverse que là où elles se touchent.',
  'First pane': 'Premier volet',
  'It holds the start, and stays where it is.': 'Il contient le départ, et reste à sa place.',
  "From the left of the level to the pane's left side.": 'De la gauche du niveau au côté gauche du volet.',
  Y: 'Y',
  "From the top of the level to the pane's top.": 'Du haut du niveau au haut du volet.',
  'How tall it is.': 'Sa hauteur.',
  'Second pane': 'Second volet',
  'Where it starts. The "panes" lever lets the player move it.':
    'Sa place au départ. Le levier « panes » permet au joueur de le déplacer.',
  "Move the second pane, at a hand's speed.": 'Déplacer le second volet, à la vitesse d’une main.',
  'In the second pane': 'Dans le second volet',
  'It travels with the second pane, and carries a player who stands on it.':
    'Voyage avec le second volet, et emporte le joueur qui s’y tient.',
  Pane: 'Volet',
  'The new corner of the second pane: at most 8 px from the last on each axis.':
    'Le nouveau coin du second volet : à 8 px au plus du précédent sur chaque axe.',
  Panes: 'Volets',
  'Opening size': 'Taille initiale',
  'The window that a level with a resize lever opens in.':
    'La fenêtre où s’ouvre un niveau doté d’un levier de redimensionnement.',
  'Opening scheme': 'Mode initial',
  'The colour scheme that it opens in.': 'Le mode, clair ou sombre, à l’ouverture.',
  'The light colour scheme.': 'Le mode clair.',
  'The dark colour scheme.': 'Le mode sombre.',
  Floor: 'Sol',
  'What the bottom of the window does.': 'L’effet du bas de la fenêtre.',
  'The player stands on it.': 'Le joueur y tient debout.',
  'It kills.': 'Il tue.',
  Levers: 'Leviers',
  'What a player may do to the world, and so what the solver may. With none, it is a plain platformer.':
    'Ce que le joueur, et donc le solveur, peut faire au monde. Sans levier, c’est un jeu de plateforme classique.',
  Lever: 'Levier',
  'Something that a player may do to the world.': 'Une action du joueur sur le monde.',
  'Choose the size of the window before a run.': 'Choisir la taille de la fenêtre avant une course.',
  "Resize the window during a run too, at a hand's speed.":
    'Redimensionner aussi la fenêtre pendant la course, à la vitesse de la main.',
  'Switch between light and dark.': 'Basculer entre clair et sombre.',
  'Turn the world by a quarter, anywhere.': 'Tourner le monde d’un quart de tour, n’importe où.',
  'Turn the world by a quarter, only while standing.':
    'Tourner le monde d’un quart de tour, seulement au sol.',
  Physics: 'Physique',
  "Overrides the default physics, and its pack's.": 'Remplace la physique par défaut et celle du pack.',
  Gravity: 'Gravité',
  'Downward acceleration.': 'L’accélération vers le bas.',
  'px/s²': 'px/s²',
  'Max fall speed': 'Chute max.',
  'The fastest fall.': 'La vitesse de chute maximale.',
  'px/s': 'px/s',
  'Run speed': 'Vitesse de course',
  'The fastest run.': 'La vitesse de course maximale.',
  'Jump speed': 'Vitesse de saut',
  'Upward speed at the start of a jump.': 'La vitesse verticale au début d’un saut.',
  'Ground acceleration': 'Accél. au sol',
  'Steering on the ground.': 'Le contrôle au sol.',
  'Air acceleration': 'Accél. en l’air',
  'Steering in the air.': 'Le contrôle en l’air.',
  Braking: 'Freinage',
  'Slowing on the ground, with no direction held.': 'Le ralentissement au sol, sans direction maintenue.',
  'Coyote time': 'Délai coyote',
  'How long after leaving a ledge a jump still works.':
    'Le temps pendant lequel on peut encore sauter après avoir quitté un rebord.',
  s: 's',
  'Jump buffer': 'Saut anticipé',
  'How long before landing a press still counts.':
    'Combien de temps avant l’atterrissage un appui compte déjà.',
  'Jump cut': 'Saut écourté',
  'Share of upward speed kept each 1/60 s once jump is let go.':
    'La part de vitesse verticale conservée tous les 1/60 s une fois le saut relâché.',
  'Designed for': 'Conçu pour',
  "The quarter that the path is laid out in. The floor is the window's bottom (0), left (1), top (2) or right (3).":
    'L’orientation dans laquelle le parcours est tracé. Le sol est le bas (0), la gauche (1), le haut (2) ou la droite (3) de la fenêtre.',
  Start: 'Départ',
  'Where the player spawns.': 'Là où le joueur apparaît.',
  X: 'X',
  'From the left of the window to the start.': 'Du bord gauche de la fenêtre au départ.',
  'Of the start platform above the floor. At 0 there is none.':
    'Celle de la plateforme de départ au-dessus du sol. À 0, il n’y en a pas.',
  'How wide the start platform is.': 'La largeur de la plateforme de départ.',
  Side: 'Côté',
  'The side of the window that it keeps its distance to, when the window is resized.':
    'Le côté dont la distance reste fixe quand la fenêtre est redimensionnée.',
  'Stays with the left side.': 'Reste avec le côté gauche.',
  'Moves with the right side.': 'Suit le côté droit.',
  'Top or bottom': 'Haut ou bas',
  'Whether it keeps its distance to the top or the bottom, when the window is resized.':
    'Le bord, haut ou bas, dont la distance reste fixe quand la fenêtre est redimensionnée.',
  'Moves with the bottom.': 'Suit le bas.',
  'Stays with the top.': 'Reste avec le haut.',
  'The path, from the start to the goal.': 'Le parcours, du départ à l’arrivée.',
  Step: 'Plateforme',
  'A platform, placed from the one before it.': 'Une plateforme, placée par rapport à la précédente.',
  Rise: 'Dénivelé',
  'How far its top is above the last one. Below 0 is a drop.':
    'Sa hauteur au-dessus de la précédente. Sous 0, on descend.',
  Gap: 'Écart',
  'The clear space from the last one. Below 0 they overlap.':
    'L’espace libre depuis la précédente. Sous 0, elles se chevauchent.',
  'How wide it is.': 'Sa largeur.',
  'Turn back': 'Demi-tour',
  'Reverses the direction of travel, from this step on.':
    'Inverse le sens du parcours à partir de cette plateforme.',
  Pivot: 'Pivot',
  'Makes it the 70 px square on which a segment ends, before a quarter turn.':
    'En fait le carré de 70 px qui termine un segment, avant un quart de tour.',
  Catch: 'Réception',
  'Opens a later segment, where the player falls from the pivot. Ignores rise and gap.':
    'Ouvre un nouveau segment, là où le joueur tombe du pivot. Ignore le dénivelé et l’écart.',
  Assisted: 'Assisté',
  'Something helps this jump, so the builder does not hold it to the reach.':
    'Ce saut reçoit une aide : il n’est donc pas limité à la portée normale.',
  'Min. width': 'Larg. min.',
  'The narrowest window in which it exists.': 'La fenêtre la plus étroite où ce bloc existe.',
  'Max. width': 'Larg. max.',
  'The widest window in which it exists.': 'La fenêtre la plus large où ce bloc existe.',
  'Min. height': 'Haut. min.',
  'The lowest window in which it exists.': 'La fenêtre la plus basse où ce bloc existe.',
  'Max. height': 'Haut. max.',
  'The tallest window in which it exists.': 'La fenêtre la plus haute où ce bloc existe.',
  'Exists only while the window is within these sizes, limits included. A quarter turn does not swap them.':
    'N’existe qu’entre ces tailles de fenêtre, bornes comprises. Un quart de tour ne les échange pas.',
  'Exists only in this colour scheme. The "scheme" lever lets the player switch.':
    'N’existe que dans ce mode. Le levier "scheme" permet au joueur d’en changer.',
  'The goal stays shut until every orb is collected. On a step it floats above the middle, and stays put.':
    'L’arrivée reste fermée tant qu’il reste un orbe. Sur une plateforme, il flotte au-dessus du milieu, sans bouger.',
  Sideways: 'À l’horizontale',
  'How far it swings to each side.': 'L’amplitude de chaque côté.',
  'Up and down': 'À la verticale',
  'How far it swings up and down.': 'L’amplitude vers le haut et le bas.',
  Period: 'Période',
  'The length of one cycle.': 'La durée d’un cycle.',
  Phase: 'Phase',
  'How far through its cycle it starts: 0.5 is halfway.':
    'Le point du cycle au démarrage : 0,5 en est la moitié.',
  'Swings to either side of where it rests, on a sine wave, and carries a player who stands on it.':
    'Oscille autour de sa position de repos, en sinusoïde, et emporte le joueur qui s’y tient.',
  Acceleration: 'Accélération',
  'Steering on it.': 'Le contrôle sur ce bloc.',
  'Slowing on it, with no direction held.': 'Le ralentissement sur ce bloc, sans direction maintenue.',
  'The player is slow to speed up on it, and slower to stop.':
    'Le joueur y accélère lentement, et s’arrête plus lentement encore.',
  Speed: 'Vitesse',
  'Positive runs to the right.': 'Une valeur positive va vers la droite.',
  'Shifts a player who stands on it. None of its speed goes into a jump.':
    'Entraîne le joueur qui s’y tient. Sa vitesse ne se transmet pas au saut.',
  'Upward speed after the bounce.': 'La vitesse verticale après le rebond.',
  'Throws a player who falls on it back up. Mark the step that needs the height as "assisted".':
    'Renvoie en l’air le joueur qui tombe dessus. Marquez "assisted" la plateforme qui exige cette hauteur.',
  Delay: 'Délai',
  'How long it holds after the first landing.':
    'Combien de temps ce bloc tient après le premier atterrissage.',
  'Goes for good shortly after the first landing, or as soon as the player lands on another like it.':
    'Disparaît pour de bon peu après le premier atterrissage, ou dès que le joueur se pose sur un bloc semblable.',
  Duty: 'Présence',
  'The share of each cycle for which it is there.': 'La part de chaque cycle où ce bloc est présent.',
  'Comes and goes on a cycle. Coming back on the player pushes the player out.':
    'Apparaît et disparaît en cycle. S’il revient sur le joueur, il le repousse.',
  'Taken by standing in it. In play, a death goes back to that moment. On a step it spans the step.':
    'S’active quand on s’y tient. En jeu, mourir ramène à cet instant. Sur une plateforme, il en couvre la largeur.',
  Segments: 'Segments',
  'A path with quarter turns in it. It replaces "steps".':
    'Un parcours avec des quarts de tour. Il remplace "steps".',
  Segment: 'Segment',
  'A stretch of the path between quarter turns.': 'Une portion du parcours entre deux quarts de tour.',
  "The quarter that it is laid out in. The floor is the window's bottom (0), left (1), top (2) or right (3).":
    'L’orientation dans laquelle il est tracé. Le sol est le bas (0), la gauche (1), le haut (2) ou la droite (3) de la fenêtre.',
  'Goal on': 'Arrivée sur',
  'The platform that holds the goal: 0 is the start, 1 the first step. The last, if left out.':
    'La plateforme qui porte l’arrivée : 0 pour le départ, 1 pour la première. Par défaut, la dernière.',
  Goal: 'Arrivée',
  'Places the goal freely, in place of standing it on a step. Give it a size too: one on a step is 26 by 34 px. In a W by H window: x = ax·W + ox, y = ay·H + oy, w = aw·W + ow, h = ah·H + oh.':
    'Place l’arrivée librement, plutôt que sur une plateforme. Donnez-lui aussi une taille : sur une plateforme, elle fait 26 × 34 px. Dans une fenêtre W × H : x = ax·W + ox, y = ay·H + oy, w = aw·W + ow, h = ah·H + oh.',
  'X anchor': 'Ancre X',
  "The share of the window's width that is added to its x: 0 pins it to the left, 1 to the right.":
    'La part de la largeur de la fenêtre ajoutée à son x : 0 l’ancre à gauche, 1 à droite.',
  'Y anchor': 'Ancre Y',
  "The share of the window's height that is added to its y: 0 pins it to the top, 1 to the bottom.":
    'La part de la hauteur de la fenêtre ajoutée à son y : 0 l’ancre en haut, 1 en bas.',
  'X offset': 'Décalage X',
  'From its anchor to its left side.': 'De son ancre à son côté gauche.',
  'Y offset': 'Décalage Y',
  'From its anchor down to its top.': 'De son ancre à son sommet, vers le bas.',
  'Width share': 'Part de largeur',
  "The share of the window's width that is added to its width.":
    'La part de la largeur de la fenêtre ajoutée à sa largeur.',
  'Height share': 'Part de hauteur',
  "The share of the window's height that is added to its height.":
    'La part de la hauteur de la fenêtre ajoutée à sa hauteur.',
  'Its width, beyond its share of the window.': 'Sa largeur, en plus de sa part de la fenêtre.',
  'Its height, beyond its share of the window.': 'Sa hauteur, en plus de sa part de la fenêtre.',
  Extras: 'Éléments',
  'Walls, hazards and other blocks that are off the path.': 'Murs, dangers et autres blocs hors du parcours.',
  Extra: 'Élément',
  'A block that is placed freely, off the path.': 'Un bloc placé librement, hors du parcours.',
  'What the block is.': 'La nature du bloc.',
  'A wall or a platform, which blocks on all four sides.':
    'Un mur ou une plateforme, qui bloque des quatre côtés.',
  'Another goal. Touching any goal wins.': 'Une autre arrivée. Il suffit d’en toucher une pour gagner.',
  'Kills at a touch. A tall one with a motion is a blade.':
    'Tue au moindre contact. Haut et en mouvement, c’est une lame.',
  'Pushes the player sideways. With no direction held in the air, the speed builds up without limit.':
    'Pousse le joueur de côté. En l’air, sans direction maintenue, la vitesse croît sans limite.',
  Rectangle: 'Rectangle',
  'Where it is, in the world. In a W by H window: x = ax·W + ox, y = ay·H + oy, w = aw·W + ow, h = ah·H + oh.':
    'Sa place dans le monde. Dans une fenêtre W × H : x = ax·W + ox, y = ay·H + oy, w = aw·W + ow, h = ah·H + oh.',
  Force: 'Force',
  'Positive blows to the right.': 'Une valeur positive souffle vers la droite.',
  'Follows the player while its motion holds it up, then keeps that aim as it strikes.':
    'Suit le joueur tant que son mouvement la tient levée, puis frappe sans dévier.',
  Witness: 'Solution enregistrée',
  'A run, as the keys held and what was done to the window. A stored one that wins proves its level.':
    'Une course : les touches maintenues et les actions sur la fenêtre. Enregistrée et gagnante, elle prouve son niveau.',
  Window: 'Fenêtre',
  'The window that the run spawns in: 1920 by 1200 at most, or the "reference" of a level that scrolls.':
    'La fenêtre où la course commence : 1920 × 1200 au plus, ou la "reference" d’un niveau qui défile.',
  Scheme: 'Mode',
  'The scheme that the run starts in: the level\'s "startScheme" if left out.':
    'Le mode au début de la course. Par défaut, le "startScheme" du niveau.',
  'Played by': 'Jouée par',
  'Who played it. It is replayed and judged alike either way.':
    'Qui l’a jouée. Dans les deux cas, elle est rejouée et jugée de la même façon.',
  "The level's author, by hand.": 'L’auteur du niveau, à la main.',
  'The solver.': 'Le solveur.',
  Inputs: 'Actions',
  'What the player does, in order.': 'Ce que fait le joueur, dans l’ordre.',
  Input: 'Action',
  'Keys held for some ticks, or one thing done to the window between two ticks.':
    'Des touches maintenues quelques ticks, ou une action sur la fenêtre entre deux ticks.',
  Ticks: 'Ticks',
  'How long the keys are held. A second is 120 ticks.': 'La durée de l’appui. Une seconde vaut 120 ticks.',
  Keys: 'Touches',
  'The keys held. Jump is pressed on a tick when it is held and was not on the one before.':
    'Les touches maintenues. Le saut se déclenche au tick où il est maintenu sans l’avoir été au précédent.',
  Key: 'Touche',
  'A key.': 'Une touche.',
  'Run left.': 'Courir à gauche.',
  'Run right.': 'Courir à droite.',
  'Jump.': 'Sauter.',
  Resize: 'Redimensionner',
  'The new size: at most 8 px from the last on each axis.':
    'La nouvelle taille : au plus 8 px d’écart avec la précédente sur chaque axe.',
  'Switches to this colour scheme.': 'Passe à ce mode.',
  Turn: 'Tour',
  'Quarter turns to add.': 'Les quarts de tour à ajouter.',
  Board: 'Plateau',
  'A board of hexes under a ruleset: for free play, as a recorded game, or as a puzzle.':
    'Un plateau d’hexagones et ses règles : jeu libre, partie enregistrée ou problème.',
  Ruleset: 'Règles',
  'The game that is played on it.': 'Le jeu auquel on y joue.',
  "Two sides push each other's marbles off the board.":
    'Deux camps poussent les billes adverses hors du plateau.',
  'One to four players fill their estates with tiles, as the dice allow.':
    'Un à quatre joueurs couvrent leur domaine de tuiles, au gré des dés.',
  'A shepherd walks a world of any size, among wandering pawns, and gathers stray sheep.':
    'Un berger parcourt un monde de toute taille, parmi des pions errants, et récupère les moutons égarés.',
  Skin: 'Habillage',
  "The id of its marbles' skin. The theme's, if left out.":
    'L’id de l’habillage de ses billes. Par défaut, celui du thème.',
  Seed: 'Graine',
  'Decides whatever the rules leave to chance.': 'Décide de tout ce que les règles laissent au hasard.',
  Grid: 'Grille',
  'Its rows, from the top. A cell is a letter, then its die if it has one; "." is no cell; and "*12" after either repeats it. The ruleset\'s own board, if left out.':
    'Ses rangées, depuis le haut. Une case est une lettre, suivie de son dé s’il y en a un ; "." est un vide ; "*12" répète l’un ou l’autre. Par défaut, le plateau prévu par les règles.',
  Row: 'Rangée',
  Settings: 'Réglages',
  'The numbers that the rules use.': 'Les nombres qu’utilisent les règles.',
  Position: 'Position',
  'Where the pieces stand at the start.': 'La place des pièces au début.',
  Notation: 'Notation',
  'The notation that "moves" are written in.': 'La notation utilisée dans "moves".',
  Moves: 'Coups',
  'What has been played from the start, one move to an item.':
    'Ce qui a été joué depuis le début, un coup par entrée.',
  Move: 'Coup',
  Record: 'Fiche',
  'What a recorded game came with, such as its event, players, date and result.':
    'Les informations d’une partie enregistrée : tournoi, joueurs, date, résultat…',
  'Makes it a puzzle, set in the position after "moves". A board with none is for free play.':
    'En fait un problème, posé dans la position qui suit "moves". Sans objectif, le plateau est en jeu libre.',
  Type: 'Type',
  'What the side to move must do.': 'Ce que doit faire le camp au trait.',
  Within: 'Limite',
  'The most turns that the side to move may take. Only its own are counted.':
    'Le nombre maximal de tours du camp au trait. Seuls les siens comptent.',
  'To win': 'Pour gagner',
  'The ejections that win the game.': 'Le nombre d’éjections qui fait gagner.',
  Layout: 'Disposition',
  'A named start, in place of "black" and "white". With none of the three, it is the standard one.':
    'Un départ prédéfini, à la place de "black" et "white". Sans aucun des trois, c’est le départ standard.',
  "The cells of Black's marbles.": 'Les cases des billes noires.',
  "The cells of White's marbles.": 'Les cases des billes blanches.',
  'The side to move.': 'Le camp au trait.',
  Ejected: 'Éjectées',
  'The marbles that are already off the board.': 'Les billes déjà sorties du plateau.',
  "Black marbles that are off, which are White's score.":
    'Les billes noires sorties, soit le score des Blancs.',
  "White marbles that are off, which are Black's score.":
    'Les billes blanches sorties, soit le score des Noirs.',
  'Aba-Pro': 'Aba-Pro',
  Nacre: 'Nacre',
  'The side to move ejects this many more marbles, against any defence.':
    'Le camp au trait éjecte ce nombre de billes en plus, contre toute défense.',
  'The side to move wins, against any defence.': 'Le camp au trait gagne, contre toute défense.',
  Count: 'Nombre',
  'How many.': 'Combien.',
  'The most moves that the side to move may take. Only its own are counted.':
    'Le nombre maximal de coups du camp au trait. Seuls les siens comptent.',
  Players: 'Joueurs',
  'How many play. Each has an estate of this layout.':
    'Le nombre de joueurs. Chacun a un domaine de cette forme.',
  'Store size': 'Taille de réserve',
  'The tiles that a store holds.': 'Le nombre de tuiles que contient une réserve.',
  'Goods kinds': 'Types de biens',
  'The kinds of goods that a player may hold at once.':
    'Le nombre de types de marchandises qu’un joueur peut détenir à la fois.',
  Depots: 'Dépôts',
  'A kind of tile.': 'Un type de tuile.',
  'One for each tile.': 'Un par tuile.',
  'The kinds that depots 1 to 6 offer in each phase. Left out, each has a tile for each player, and at least two.':
    'Les types qu’offrent les dépôts 1 à 6 à chaque phase. Par défaut, chacun a une tuile par joueur, et au moins deux.',
  'Black depot': 'Dépôt noir',
  'The tiles in the black depot in each phase. Left out, two for each player, and at least four.':
    'Les tuiles du dépôt noir à chaque phase. Par défaut, deux par joueur, et au moins quatre.',
  Supply: 'Stock',
  'How many tiles of each kind there are to deal, shared evenly among its types.':
    'Le nombre de tuiles de chaque type à distribuer, à parts égales entre ses variantes.',
  Animal: 'Animal',
  'Animal tiles.': 'Les tuiles d’animaux.',
  Building: 'Bâtiment',
  'Buildings.': 'Les bâtiments.',
  'Castles.': 'Les châteaux.',
  Lore: 'Savoir',
  'Lore tiles, from number 1 up.': 'Les tuiles de savoir, à partir du numéro 1.',
  'Mines.': 'Les mines.',
  'Ships.': 'Les navires.',
  Placed: 'Posées',
  'Where it stands.': 'Son emplacement.',
  Tile: 'Tuile',
  Seamless: 'Sans raccord',
  Relief: 'Relief',
  Waviness: 'Sinuosité',
  'A tile.': 'Une tuile.',
  Player: 'Joueur',
  "Whose estate it is on. Left out, everyone's.": 'Le joueur dont c’est le domaine. Par défaut, tous.',
  'The tiles on the estates. Left out, a castle stands on the crag nearest the middle.':
    'Les tuiles des domaines. Par défaut, un château occupe le rocher le plus proche du centre.',
  Store: 'Réserve',
  'Tiles that wait to be placed.': 'Les tuiles qui attendent d’être posées.',
  'Goods, by the die that sells them: salt, honey, wine, timber, cloth, spice.':
    'Les marchandises, selon le dé qui les vend : sel, miel, vin, bois, étoffe, épices.',
  'One number for each goods tile. Left out, three are drawn.':
    'Un nombre par tuile de marchandise. Par défaut, trois sont tirées.',
  'The goods tiles sold so far.': 'Les marchandises déjà vendues.',
  "Left out, the player's own number.": 'Par défaut, le numéro du joueur.',
  'Left out, 1.': 'Par défaut, 1.',
  Score: 'Score',
  'Points so far.': 'Les points déjà marqués.',
  Bonuses: 'Bonus',
  'Colour bonuses won so far.': 'Les bonus de couleur déjà gagnés.',
  'Steps along the bridge.': 'L’avancée sur le pont.',
  Arrival: 'Ordre d’arrivée',
  'Of two players on one step of the bridge, the higher number goes first.':
    'Entre deux joueurs sur la même case du pont, le plus grand nombre joue d’abord.',
  Rolls: 'Lancers',
  'A number on a die.': 'La valeur d’un dé.',
  'Two dice.': 'Deux dés.',
  'The dice of turns that have not started. The seed rolls the rest.':
    'Les dés des tours à venir. La graine lance les autres.',
  'What each player holds.': 'Ce que détient chaque joueur.',
  'The phase.': 'La phase.',
  Round: 'Manche',
  'The round of the phase.': 'La manche de la phase.',
  Order: 'Ordre',
  'A player, counted from 1.': 'Un joueur, compté à partir de 1.',
  "This round's order of play. Left out, that of the bridge.":
    'L’ordre de jeu de cette manche. Par défaut, celui du pont.',
  'The player to move. Left out, the first in order.':
    'Le joueur au trait. Par défaut, le premier dans l’ordre.',
  Dice: 'Dés',
  "A die, or 0 for a castle's free action.": 'Un dé, ou 0 pour l’action gratuite d’un château.',
  'The dice left in a turn that has started. Left out, the turn starts with a roll.':
    'Les dés restants d’un tour entamé. Par défaut, le tour commence par un lancer.',
  Bought: 'Achat fait',
  "Whether this turn's purchase is made.": 'Indique si l’achat de ce tour est fait.',
  Tiles: 'Tuiles',
  'The tiles on offer.': 'Les tuiles proposées.',
  'The goods that wait for a ship.': 'Les marchandises qui attendent un navire.',
  'What is in depots 1 to 6. Left out, the seed deals them.':
    'Le contenu des dépôts 1 à 6. Par défaut, la graine le distribue.',
  'What is in the black depot. Left out, it is empty if "depots" is given, and else dealt.':
    'Le contenu du dépôt noir. Par défaut, il est vide si "depots" est donné, et distribué sinon.',
  Deliveries: 'Livraisons',
  Depot: 'Dépôt',
  'What the white die sends where in coming rounds. The seed rolls the rest.':
    'Ce que le dé blanc livre, et où, aux prochaines manches. La graine tire le reste.',
  Over: 'Terminée',
  'Whether the game is over, with its final points in the scores.':
    'Indique si la partie est finie, décompte final inclus dans les scores.',
  'The player to move gains this many more points, with all coming dice and offers in sight.':
    'Le joueur au trait gagne ce nombre de points en plus, en connaissant les dés et les offres à venir.',
  Points: 'Points',
  Gather: 'Récupérer',
  'The sheep that end the game. All of them, if left out.':
    'Le nombre de moutons qui termine la partie. Par défaut, tous.',
  cells: 'cases',
  'The side of the window round the shepherd. Only the pawns inside it move.':
    'Le côté de la fenêtre autour du berger. Seuls les pions qui s’y trouvent bougent.',
  Hero: 'Héros',
  "The shepherd's cell. Left out, the free ground nearest to the middle.":
    'La case du berger. Par défaut, le terrain libre le plus proche du centre.',
  'The cells of the sheep, which the shepherd gathers.': 'Les cases des moutons, que le berger récupère.',
  'The cells of the deer, which shy away.': 'Les cases des cerfs, qui s’enfuient.',
  Villagers: 'Villageois',
  'The cells of the villagers.': 'Les cases des villageois.',
  Boats: 'Barques',
  'The cells of the boats, on water.': 'Les cases des barques, sur l’eau.',
  Gathered: 'Récupérés',
  'The sheep that are already gathered.': 'Les moutons déjà récupérés.',
  'The steps already taken. With the seed, it decides where the pawns go next.':
    'Les pas déjà faits. Avec la graine, ils décident où vont les pions.',
  'The shepherd gathers this many more sheep.': 'Le berger récupère ce nombre de moutons en plus.',
  Pack: 'Pack',
  'The settings that the documents of a folder share. Its file is named pack.json.':
    'Les réglages communs aux documents d’un dossier. Son fichier s’appelle pack.json.',
  Documents: 'Documents',
  'Paths from this folder, in the order of play.': 'Des chemins depuis ce dossier, dans l’ordre de jeu.',
  "Overrides the default physics for every level here. A level's own override these.":
    'Remplace la physique par défaut pour tous ses niveaux. Celle d’un niveau reste prioritaire.',
  Plugins: 'Plugins',
  'The plugins that its documents use. They run only once the user agrees.':
    'Les plugins qu’utilisent ses documents. Ils ne s’exécutent qu’avec l’accord de l’utilisateur.',
  Plugin: 'Plugin',
  'A path from this folder or an installed package; or an object, to say where it is published.':
    'Un chemin depuis ce dossier ou un paquet installé ; ou un objet, pour dire où il est publié.',
  'A file or a folder, from this folder, or an installed package.':
    'Un fichier ou un dossier, depuis ce dossier, ou un paquet installé.',
  'The name that the plugin declares, which documents write before the slash.':
    'Le nom que déclare le plugin, écrit avant la barre oblique dans les documents.',
  Address: 'Adresse',
  'Where it is published, as one file. Links carry it, and the player asks before it fetches.':
    'Là où il est publié, en un seul fichier. Les liens l’indiquent, et le lecteur demande avant de le télécharger.',
  Hash: 'Empreinte',
  'The SHA-256 of the published file.': 'Le SHA-256 du fichier publié.',
  'Required audits': 'Audits exigés',
  'The audits that each of its levels must pass, such as "slow". A plugin\'s is written plugin/name.':
    'Les audits que chaque niveau doit réussir, comme "slow". Celui d’un plugin s’écrit plugin/nom.',
  Review: 'Revue',
  'What this pack asks of its documents and of submissions. The review desk, the studio and check all follow it.':
    'Ce que ce pack exige de ses documents et des propositions. Le bureau de revue, le studio et check s’y tiennent.',
  'Marble contrast': 'Contraste des billes',
  'The least difference in colour, by CIEDE2000, between a marble and the surface. 0 turns the test off.':
    'L’écart de couleur minimal, selon CIEDE2000, entre une bille et la surface. 0 désactive le test.',
  ΔE: 'ΔE',
  'Hint contrast': 'Contraste des indices',
  'The least difference in colour between a move hint and the surface. 0 turns the test off.':
    'L’écart de couleur minimal entre un indice de coup et la surface. 0 désactive le test.',
  'Contrast between sides': 'Contraste entre camps',
  "The least difference in colour between a skin's two sides. 0 turns the test off.":
    'L’écart de couleur minimal entre les deux camps d’un habillage. 0 désactive le test.',
  'Low-contrast area': 'Zone peu contrastée',
  'How much of the surface may be too close in colour to a marble or a hint.':
    'La part de la surface dont la couleur peut être trop proche d’une bille ou d’un indice.',
  'Near-duplicate distance': 'Seuil de quasi-doublon',
  'Two themes or skins whose pictures are closer than this are near-duplicates. Black to white is about 100.':
    'Deux thèmes ou habillages dont les images sont plus proches sont des quasi-doublons. Du noir au blanc, il y a environ 100.',
  'Reject for': 'Motifs de rejet',
  'The warnings that reject a theme or a skin in this pack.':
    'Les avertissements qui font rejeter un thème ou un habillage dans ce pack.',
  'Marbles or hints are hard to see.': 'Les billes ou les indices se voient mal.',
  "It looks like another of the pack's.": 'Il ressemble à un autre du pack.',
  'Low contrast': 'Contraste faible',
  'Near-duplicate': 'Quasi-doublon',
  'Required credit': 'Crédits exigés',
  'A document that lacks any of these is rejected.': 'Un document est rejeté s’il lui en manque un.',
  'The terms on which others may use it.': 'Les conditions de réutilisation.',
  'Accepted licences': 'Licences acceptées',
  'A document must have one of these, such as "CC-BY-4.0". With none listed, any will do.':
    'Un document doit avoir l’une d’elles, comme "CC-BY-4.0". Si la liste est vide, toutes conviennent.',
  'Player address': 'Adresse du lecteur',
  'The root of the published site, which links to these documents use.':
    'La racine du site publié, utilisée par les liens vers ces documents.',
  'A palette, a material and an ordered list of layers.':
    'Une palette, un matériau et une liste ordonnée de calques.',
  Extends: 'Dérive de',
  'The id of the theme that it is derived from.': 'L’id du thème dont il dérive.',
  'Re-rolls every layer.': 'Relance le tirage de tous les calques.',
  'Makes every layer seamless.': 'Rend tous les calques sans raccord.',
  Density: 'Densité',
  'Multiplies the "count" of each layer, which is never less than 1.':
    'Multiplie le "count" de chaque calque, sans descendre sous 1.',
  Intensity: 'Intensité',
  'Multiplies the opacity of each layer, which is never more than 1.':
    'Multiplie l’opacité de chaque calque, sans dépasser 1.',
  'The id of the marbles that it is shown and checked with.':
    'L’id des billes avec lesquelles il est affiché et vérifié.',
  Palette: 'Palette',
  'Colours that layers name as "$name". A role that is left out is derived from the surface.':
    'Les couleurs que les calques appellent par "$name". Un rôle omis est déduit de la surface.',
  Colour: 'Couleur',
  'A CSS colour, or a list of them.': 'Une couleur CSS, ou une liste de couleurs.',
  Surface: 'Surface',
  'What lies under the layers, from corner to corner: up to 3 stops.':
    'Le fond sous les calques, d’un coin à l’autre : jusqu’à 3 teintes.',
  Gutter: 'Rigole',
  'The ring in which ejected marbles rest: up to 2 stops.':
    'L’anneau où reposent les billes éjectées : jusqu’à 2 teintes.',
  Frame: 'Cadre',
  "The board's outer edge.": 'Le bord extérieur du plateau.',
  Trim: 'Liseré',
  'The line round the field.': 'Le trait autour de l’aire de jeu.',
  'The hint on a free destination.': 'L’indice sur une destination libre.',
  Push: 'Poussée',
  'The hint on a marble that can be pushed.': 'L’indice sur une bille que l’on peut pousser.',
  Backdrop: 'Arrière-plan',
  'In a level: what lies behind everything, from top to bottom.':
    'Dans un niveau : ce qui est derrière tout le reste, de haut en bas.',
  Platform: 'Plateforme',
  'In a level: the plain blocks.': 'Dans un niveau : les blocs simples.',
  Accent: 'Accent',
  'In a level: the top edge of the plain blocks.': 'Dans un niveau : le dessus des blocs simples.',
  Material: 'Matériau',
  'How it takes the light in 3D, where no layer says otherwise.':
    'Son rendu à la lumière en 3D, là où aucun calque ne le change.',
  Roughness: 'Rugosité',
  '0 is a mirror and 1 is chalk.': '0 pour un miroir, 1 pour de la craie.',
  Metalness: 'Métal',
  '1 is bare metal.': '1 pour du métal nu.',
  Clearcoat: 'Vernis',
  'A coat of lacquer over it all.': 'Une couche de laque sur l’ensemble.',
  Iridescence: 'Irisation',
  'Hues that shift with the angle, as on a shell.':
    'Des teintes qui changent avec l’angle, comme sur un coquillage.',
  Trail: 'Traînée',
  'What an ejected marble leaves behind it. A theme without it has none.':
    'Ce qu’une bille éjectée laisse derrière elle. Sans ce réglage, le thème n’en a pas.',
  Colours: 'Couleurs',
  'Those of a particle, from young to old.': 'Celles d’une particule, du début à la fin de sa vie.',
  Core: 'Cœur',
  'The narrow streak, from the marble backward.': 'Le trait fin, depuis la bille vers l’arrière.',
  Particles: 'Particules',
  'The most that show at once: the oldest make way. 0 turns off an inherited trail.':
    'Le maximum visible à la fois : les plus anciennes s’effacent. 0 désactive une traînée héritée.',
  Burst: 'Gerbe',
  'How many are thrown out as the marble falls.': 'Combien jaillissent quand la bille tombe.',
  Lifetime: 'Durée de vie',
  'How long each particle lasts.': 'La durée de chaque particule.',
  Layers: 'Calques',
  'From the bottom up, over any that are inherited. One with the id of an inherited layer changes that layer.':
    'De bas en haut, par-dessus les calques hérités. Un calque qui reprend l’id d’un calque hérité le modifie.',
  Layer: 'Calque',
  'What it draws.': 'Ce qu’il dessine.',
  'A smooth blend of colours, from one point to another.': 'Un fondu de couleurs, d’un point à un autre.',
  'Broad soft arcs that sweep across the surface.': 'De grands arcs doux qui balaient la surface.',
  'Specks: grit, flecks or stars.': 'Des points : grains, paillettes ou étoiles.',
  'Evenly spaced ripples, on water or on sand.': 'Des rides régulières, sur l’eau ou le sable.',
  'Pools of light, and the bright net that ripples throw on a sea floor.':
    'Des taches de lumière, et le réseau brillant que les vagues projettent au fond de l’eau.',
  'Wandering lines that swell, thin and fork, as in marble.':
    'Des lignes sinueuses qui enflent, s’affinent et bifurquent, comme dans le marbre.',
  'Fine hairlines, as on brushed or scratched metal.': 'Des traits fins, comme sur du métal brossé ou rayé.',
  'One bright band, as of light on a polished face.': 'Une bande claire, comme un reflet sur une face polie.',
  'Organic patches, leaves or chips, from a range of colours.':
    'Des taches, feuilles ou éclats organiques, dans une gamme de couleurs.',
  'Small dark pits, sunk into the surface.': 'De petits trous sombres, creusés dans la surface.',
  'Branching fractures. Bright ones glow, with a halo in 2D and as tubes of light in 3D.':
    'Des fractures ramifiées. Les plus claires brillent : un halo en 2D, des tubes de lumière en 3D.',
  'The growth rings, knots and fibres of a sawn plank.':
    'Les cernes, les nœuds et les fibres d’une planche sciée.',
  'Sinuous bands of poured resin, from edge to edge. In 3D they are raised and glassy.':
    'Des coulées de résine sinueuses, d’un bord à l’autre. En 3D, elles sont bombées et vitreuses.',
  'Fractal clouds, which a warp turns into stone, smoke or flow.':
    'Des nuages fractals, qu’une distorsion change en pierre, en fumée ou en courant.',
  'A Voronoi mosaic: floes, crystals, scales or crazing.':
    'Une mosaïque de Voronoï : banquise, cristaux, écailles ou craquelures.',
  'Threads that pass over and under: cloth, cane or carbon fibre.':
    'Des fils entrecroisés : tissu, cannage ou fibre de carbone.',
  'Forking growth that pales toward its tips: coral, twigs or frost.':
    'Des ramures qui pâlissent vers la pointe : corail, brindilles ou givre.',
  'A line or a filled shape through points that you place.':
    'Une ligne ou une forme pleine, passant par les points que vous placez.',
  'Words in the bundled font, which has Latin, Greek and Cyrillic letters.':
    'Du texte dans la police fournie, qui couvre les alphabets latin, grec et cyrillique.',
  'A PNG, JPEG or WebP, embedded in the document.': 'Un PNG, un JPEG ou un WebP, intégré au document.',
  'Gradient layer': 'Calque de dégradé',
  Colors: 'Couleurs',
  'Evenly spaced, from the first point to the second.':
    'Réparties à intervalles égaux, du premier point au second.',
  Shape: 'Forme',
  'A radial one spreads out from its first point.': 'Un dégradé radial part de son premier point.',
  From: 'De',
  'Where it has its first colour.': 'Le point de sa première couleur.',
  To: 'À',
  'Where it reaches its last colour.': 'Le point de sa dernière couleur.',
  'A name by which a mask, the night or a derived theme can refer to it.':
    'Un nom par lequel un masque, la nuit ou un thème dérivé peut le désigner.',
  'Re-rolls this layer alone. Two layers of a type with one seed take the same places.':
    'Relance le tirage de ce seul calque. Deux calques de même type et de même graine occupent les mêmes places.',
  Hidden: 'Caché',
  'It is not painted, but can still be a mask.': 'Il n’est pas peint, mais peut servir de masque.',
  Opacity: 'Opacité',
  'Scales all that it does, in every map.': 'Dose tous ses effets, sur toutes les cartes.',
  Blend: 'Fusion',
  'How its colour meets the colour beneath.': 'La façon dont sa couleur se mêle à celle du dessous.',
  'Covers what is beneath.': 'Recouvre le dessous.',
  'Darkens, as ink does.': 'Assombrit, comme de l’encre.',
  'Lightens, as a lamp does.': 'Éclaircit, comme une lampe.',
  'Light colours lighten and dark ones darken. The hue beneath stays.':
    'Les couleurs claires éclaircissent, les sombres assombrissent. La teinte du dessous reste.',
  'A gentler overlay.': 'Une incrustation plus douce.',
  'A harsher overlay.': 'Une incrustation plus dure.',
  'Keeps the darker of the two.': 'Garde la plus sombre des deux.',
  'Keeps the lighter of the two.': 'Garde la plus claire des deux.',
  'Brightens strongly, toward white.': 'Éclaircit fortement, vers le blanc.',
  'Deepens strongly, toward black.': 'Assombrit fortement, vers le noir.',
  'Subtracts one from the other.': 'Soustrait l’une de l’autre.',
  'Leaves the colour alone, and feeds only height, roughness, metalness and glow.':
    'Laisse la couleur intacte, et n’agit que sur la hauteur, la rugosité, le métal et la lueur.',
  Soften: 'Flou',
  'The radius of a blur.': 'Le rayon du flou.',
  Mask: 'Masque',
  'The id of another layer. This one shows only where that one paints.':
    'L’id d’un autre calque. Celui-ci n’apparaît que là où l’autre peint.',
  'Invert mask': 'Inverser le masque',
  'It shows only where the mask does not paint.': 'Il n’apparaît que là où le masque ne peint pas.',
  'Raises the surface, or cuts into it if negative.':
    'Bombe la surface, ou la creuse si la valeur est négative.',
  'Where it paints: 0 is a mirror and 1 is chalk.': 'Là où il peint : 0 pour un miroir, 1 pour de la craie.',
  'Where it paints: 1 is bare metal.': 'Là où il peint : 1 pour du métal nu.',
  Glow: 'Lueur',
  'How much light it gives off, in its own colour.': 'La lumière qu’il émet, dans sa propre couleur.',
  'Curves layer': 'Calque de courbes',
  'How many arcs.': 'Le nombre d’arcs.',
  Color: 'Couleur',
  'Each takes a colour from along this list.': 'Chaque forme prend une couleur dans cette gamme.',
  'At their widest.': 'Au plus large.',
  Length: 'Longueur',
  'From tip to tip.': 'D’une pointe à l’autre.',
  Bend: 'Courbure',
  'From straight, at 0, to half a circle.': 'De la droite, à 0, au demi-cercle.',
  Angle: 'Angle',
  'The way that it runs, clockwise from level.': 'Sa direction, dans le sens horaire depuis l’horizontale.',
  Spread: 'Dispersion',
  'How far each may turn from that angle.': 'L’écart possible par rapport à cet angle.',
  'Dust layer': 'Calque de poussière',
  'How many specks.': 'Le nombre de grains.',
  Radius: 'Rayon',
  'Most are near the smaller.': 'La plupart sont proches du plus petit.',
  'Of each speck.': 'Pour chaque grain.',
  Fading: 'Estompage',
  'How faint the faintest are.': 'La pâleur des plus pâles.',
  'Waves layer': 'Calque de vagues',
  'How many ripples cross the texture.': 'Le nombre de rides qui traversent la texture.',
  'From trough to crest. A lone colour fades in.':
    'Du creux à la crête. Une couleur seule apparaît en fondu.',
  Sway: 'Ondulation',
  'How far each swings from side to side.': 'L’amplitude de chaque ride.',
  Wavelength: 'Longueur d’onde',
  'The length of one swing.': 'La longueur d’une ondulation.',
  Warp: 'Distorsion',
  'How far noise pushes it out of shape.': 'La déformation due au bruit.',
  Sharpness: 'Netteté',
  'From a round swell, at 0, to a thin crest.': 'De la houle ronde, à 0, à la crête fine.',
  Lean: 'Inclinaison',
  'From even, at 0, to a long slope and a sheer drop, as a dune has.':
    'De la symétrie, à 0, à la pente douce suivie d’un à-pic, comme une dune.',
  'Caustics layer': 'Calque de caustiques',
  'How many pools.': 'Le nombre de taches de lumière.',
  'From shade to full light. A lone colour fades in.':
    'De l’ombre à la pleine lumière. Une couleur seule apparaît en fondu.',
  'Of each pool.': 'Pour chaque tache.',
  Net: 'Réseau',
  'From soft pools alone, at 0, to the net alone.': 'Des seules taches douces, à 0, au seul réseau.',
  Scale: 'Échelle',
  "The size of the net's mesh.": 'La taille des mailles du réseau.',
  'Veins layer': 'Calque de veines',
  'How many main veins.': 'Le nombre de veines principales.',
  'Of a main vein.': 'Pour une veine principale.',
  Wander: 'Balade',
  'How restless their course is.': 'La sinuosité de leur tracé.',
  Branching: 'Ramification',
  'How often they fork.': 'La fréquence des bifurcations.',
  'Stripes layer': 'Calque de rayures',
  'How many lines.': 'Le nombre de traits.',
  'Of each line.': 'Pour chaque trait.',
  'Sheen layer': 'Calque de reflet',
  'From its middle to its edges.': 'Du milieu vers les bords.',
  At: 'Position',
  'A point on its middle line.': 'Un point de sa ligne médiane.',
  'From edge to edge.': 'D’un bord à l’autre.',
  'From a haze, at 0, to the hard edge of a reflection in glass.':
    'Du voile, à 0, au bord net d’un reflet sur du verre.',
  'Blotches layer': 'Calque de taches',
  'How many patches.': 'Le nombre de taches.',
  'Of each one.': 'Pour chacune.',
  Ragged: 'Découpe',
  "How lobed a patch's outline is.": 'L’irrégularité du contour des taches.',
  Stretch: 'Étirement',
  'How many times longer than wide.': 'Le rapport entre longueur et largeur.',
  'Pores layer': 'Calque de pores',
  'How many pits.': 'Le nombre de trous.',
  'Cracks layer': 'Calque de fissures',
  'How many cracks.': 'Le nombre de fissures.',
  'Of a narrow line down the middle, on the same path.': 'Celle d’un trait fin au milieu, sur le même tracé.',
  'Without their branches.': 'Sans leurs ramifications.',
  Jag: 'Dentelure',
  'From smooth, as a twig, to jagged.': 'Du lisse, comme une brindille, au dentelé.',
  'Wood grain layer': 'Calque de bois',
  'How many rings cross the texture.': 'Le nombre de cernes qui traversent la texture.',
  'From spring wood to the dark line of each year. A lone colour fades in.':
    'Du bois de printemps au trait sombre de chaque année. Une couleur seule apparaît en fondu.',
  Figure: 'Ramage',
  'From straight grain, at 0, to wide arches.': 'Du fil droit, à 0, aux larges arches.',
  Knots: 'Nœuds',
  'How many knots.': 'Le nombre de nœuds.',
  Fibre: 'Fibres',
  'How much the fine fibres show.': 'La visibilité des fibres fines.',
  'Resin rivers layer': 'Calque de résine',
  'How many rivers, side by side.': 'Le nombre de rivières, côte à côte.',
  'From the depths to the pale streaks in it.': 'Des profondeurs aux traînées pâles.',
  Bank: 'Rive',
  'Of the dark edge on each side.': 'Celle du bord sombre, de chaque côté.',
  'Of each river, on average.': 'Pour chaque rivière, en moyenne.',
  Spacing: 'Espacement',
  'From all in one bed, at 0, to spread evenly over the texture.':
    'D’un lit unique, à 0, à une répartition égale sur la texture.',
  Meander: 'Méandres',
  'How far they swing from side to side.': 'L’amplitude de leurs méandres.',
  'Noise layer': 'Calque de bruit',
  'From its lows to its highs, in equal shares. A lone colour fades in.':
    'Des creux aux sommets, à parts égales. Une couleur seule apparaît en fondu.',
  'The size of its largest features.': 'La taille de ses plus grands motifs.',
  Octaves: 'Octaves',
  'How many finer sizes it has, each half the last.':
    'Le nombre d’échelles plus fines, chacune moitié de la précédente.',
  Detail: 'Détail',
  'How strong each finer size is, beside the last.':
    'La force de chaque échelle par rapport à la précédente.',
  'How many times longer than wide its features are.': 'Le rapport entre longueur et largeur de ses motifs.',
  Style: 'Style',
  'Billows are puffed up, with sharp creases between them.':
    'Les volutes sont gonflées, séparées par des plis nets.',
  Bands: 'Bandes',
  'How many times it runs through its colours, to and fro. 2 with a high cut makes veins.':
    'Le nombre de passages dans ses couleurs, en va-et-vient. 2 avec un seuil élevé donne des veines.',
  Terraces: 'Paliers',
  'Flattens it into this many steps, as in split stone. 0 leaves it smooth.':
    'L’aplatit en autant de paliers, comme une pierre fendue. 0 le laisse lisse.',
  Cut: 'Seuil',
  'The part over which the colours run. [0.7, 0.8] leaves 70% in the first colour and 20% in the last.':
    'La plage où s’étalent les couleurs. [0.7, 0.8] laisse 70 % à la première et 20 % à la dernière.',
  'Cells layer': 'Calque de cellules',
  'About how many cells.': 'Le nombre approximatif de cellules.',
  'What "style" runs through. A lone colour fades in.':
    'La gamme que parcourt "style". Une couleur seule apparaît en fondu.',
  'One colour for each cell; the last colour at its middle; or the last colour at its edge.':
    'Une couleur par cellule ; la dernière couleur en son centre ; ou la dernière couleur sur son bord.',
  'The bare space between cells. For edges, the width of the line.':
    'Le vide entre les cellules. Pour les bords, l’épaisseur du trait.',
  Bevel: 'Biseau',
  'How far in from its edge a flat cell reaches its full height.':
    'La distance du bord à laquelle une cellule plate atteint toute sa hauteur.',
  Rounding: 'Arrondi',
  'How far the corners are rounded off.': 'L’arrondi des coins.',
  Fill: 'Remplissage',
  'The share of the cells that are there.': 'La part des cellules présentes.',
  Disorder: 'Désordre',
  'From a honeycomb, at 0, to cells of any shape.': 'Du nid d’abeille, à 0, aux cellules de toute forme.',
  'How many times wider than high they are.': 'Le rapport entre leur largeur et leur hauteur.',
  Fray: 'Effilochage',
  'From edges that the warp only bends, at 0, to edges that it makes jagged.':
    'Des bords que la distorsion courbe seulement, à 0, à ceux qu’elle déchiquette.',
  'Weave layer': 'Calque de tissage',
  'About how many threads cross the texture.': 'Le nombre approximatif de fils qui traversent la texture.',
  'From the hollows to the crowns. A lone colour fades in.':
    'Des creux aux bosses. Une couleur seule apparaît en fondu.',
  Pattern: 'Motif',
  'How they cross.': 'La façon dont ils se croisent.',
  Contrast: 'Contraste',
  'How much darker the threads of one direction are.': 'L’assombrissement des fils d’une des directions.',
  'How much the fibres of each thread show.': 'La visibilité des fibres de chaque fil.',
  Diagonal: 'Diagonale',
  'Turns it by 45°.': 'Le tourne de 45°.',
  'Branches layer': 'Calque de branches',
  'How many plants.': 'Le nombre de plantes.',
  Size: 'Taille',
  'From root to tip.': 'De la racine à la pointe.',
  'At the root.': 'À la racine.',
  Forks: 'Fourches',
  'How many times each forks, at most.': 'Le nombre maximal de bifurcations de chacune.',
  Fan: 'Éventail',
  'The angle by which a limb leaves its parent.': 'L’angle entre un rameau et sa branche.',
  'Path layer': 'Calque de tracé',
  'In order.': 'Dans l’ordre.',
  'Of the line.': 'Celle du trait.',
  'Of the line. 0 leaves only the fill.': 'Celle du trait. 0 ne laisse que le remplissage.',
  'Of the inside.': 'La couleur de l’intérieur.',
  Smooth: 'Lisse',
  'Curves through the points, with no corner.': 'Passe par les points en courbe, sans angle.',
  Closed: 'Fermé',
  'Joins the last point to the first.': 'Relie le dernier point au premier.',
  Form: 'Relief',
  'In 3D: painted on; a raised glassy band; or, with some glow, a tube of light.':
    'En 3D : peint à plat ; en bande vitreuse bombée ; ou, avec de la lueur, en tube de lumière.',
  'Text layer': 'Calque de texte',
  Text: 'Texte',
  'A line break starts a new line.': 'Un saut de ligne commence une nouvelle ligne.',
  'From the first line to the last.': 'De la première ligne à la dernière.',
  'Its centre.': 'Son centre.',
  'Of the letters.': 'Celle des lettres.',
  'Image layer': 'Calque d’image',
  Image: 'Image',
  'As "data:image/png;base64,…", at most 4,096 px a side.':
    'Sous la forme "data:image/png;base64,…", 4 096 px de côté au plus.',
  'Of its longer side.': 'Celle de son plus grand côté.',
  Night: 'Nuit',
  'What changes at night. A theme without it ignores the night.':
    'Ce qui change la nuit. Sans ce réglage, le thème ignore la nuit.',
  'The look of the marbles of both sides.': 'L’aspect des billes des deux camps.',
  'Colours that layers name as "$name". "$surface" is the stops of the side.':
    'Les couleurs que les calques appellent par "$name". "$surface" désigne les teintes du camp.',
  'For both sides, from the bottom up.': 'Pour les deux camps, de bas en haut.',
  'The side that moves first.': 'Le camp qui joue en premier.',
  Stops: 'Teintes',
  'From light to dark. The middle one is its colour in 3D.':
    'Du clair au sombre. Celle du milieu est sa couleur en 3D.',
  'Over the shared layers. One with the id of a shared layer changes it.':
    'Par-dessus les calques communs. Un calque qui reprend l’id d’un calque commun le modifie.',
  'The side that moves second.': 'Le camp qui joue en second.',
  Gradient: 'Dégradé',
  Curves: 'Courbes',
  Dust: 'Poussière',
  Waves: 'Vagues',
  Caustics: 'Caustiques',
  Veins: 'Veines',
  Stripes: 'Rayures',
  Sheen: 'Reflet',
  Blotches: 'Taches',
  Pores: 'Pores',
  Cracks: 'Fissures',
  'Wood grain': 'Veinage du bois',
  'Resin rivers': 'Rivières de résine',
  Noise: 'Bruit',
  Cells: 'Cellules',
  Weave: 'Tissage',
  Branches: 'Branches',
  Marbles: 'Billes',
  Eject: 'Éjecter',
  Win: 'Gagner',
  Estates: 'Domaines',
  "The solver's turns, this one included.": 'Les tours de celui qui cherche la solution, celui-ci compris.',
  Demands: 'Exigences',
  'Can it be finished in the window that it opens in, with no resize, turn or change of scheme?':
    'Peut-on le finir dans sa fenêtre initiale, sans redimensionner, tourner ni changer de mode ?',
  Necessity: 'Nécessité',
  'Is each lever and mechanic really needed?':
    'Chaque levier et chaque mécanique sont-ils vraiment nécessaires ?',
  'Reduced motion': 'Animations réduites',
  'Can it still be finished with every motion period doubled?':
    'Peut-on encore le finir si tous les mouvements sont deux fois plus lents ?',
  Phone: 'Téléphone',
  'At what scale does it play on a 358 px phone?':
    'À quelle échelle se joue-t-il sur un téléphone de 358 px ?',
  'Window sizes': 'Tailles de fenêtre',
  'At which window sizes can it be finished?': 'À quelles tailles de fenêtre peut-on le finir ?',
  Margin: 'Marge',
  'For each jump, how many milliseconds early or late can a person press?':
    'Pour chaque saut, de combien de millisecondes peut-on appuyer trop tôt ou trop tard ?',
  'Unused steps': 'Plateformes inutiles',
  'Which steps can be skipped, and which can never be reached?':
    'Quelles plateformes peut-on éviter, et lesquelles sont inaccessibles ?',
  Traps: 'Pièges',
  'Where can a player be left alive with no way to finish?':
    'Où un joueur peut-il rester en vie sans pouvoir finir ?',
  Easy: 'Facile',
  Medium: 'Moyen',
  Hard: 'Difficile',
  Impossible: 'Impossible',
  Light: 'Clair',
  Dark: 'Sombre',
  Solid: 'Solide',
  Deadly: 'Mortel',
  Drag: 'Étirer',
  'Turn standing': 'Tour au sol',
  Left: 'Gauche',
  Right: 'Droite',
  Bottom: 'Bas',
  Top: 'Haut',
  Spike: 'Pic',
  Solver: 'Solveur',
  Jump: 'Saut',
  Standard: 'Standard',
  Belgian: 'Marguerite belge',
  'Aba pro': 'Aba-Pro',
  Grain: 'Veinage',
  Rivers: 'Rivières',
  Linear: 'Linéaire',
  Radial: 'Radial',
  Normal: 'Normal',
  Multiply: 'Produit',
  Screen: 'Superposition',
  Overlay: 'Incrustation',
  'Soft light': 'Lumière tamisée',
  'Hard light': 'Lumière crue',
  Darken: 'Obscurcir',
  Lighten: 'Éclaircir',
  'Color dodge': 'Densité couleur −',
  'Color burn': 'Densité couleur +',
  Difference: 'Différence',
  None: 'Aucun',
  Grit: 'Grain',
  Star: 'Étoile',
  Patch: 'Tache',
  Leaf: 'Feuille',
  Chip: 'Éclat',
  Clouds: 'Nuages',
  Billows: 'Volutes',
  Flat: 'Plat',
  Domes: 'Dômes',
  Edges: 'Bords',
  Twill: 'Sergé',
  Plain: 'Simple',
  Basket: 'Natté',
  Resin: 'Résine',
  Tube: 'Tube',
  'No run was found at #×#, as it opens, without a lever.':
    'Aucune course trouvée sans levier à sa taille initiale, #×#.',
  'It has no lever, and is finished at #×#, as it opens.':
    'Il n’a pas de levier, et se finit à sa taille initiale, #×#.',
  'No lever is ever needed: it can be finished at #×#, as it opens.':
    'Aucun levier n’est nécessaire : on peut le finir à sa taille initiale, #×#.',
  'It has no lever, and no mechanic that a run could do without.':
    'Il n’a ni levier, ni mécanique dont une course pourrait se passer.',
  'Nothing in it moves, so reduced motion changes nothing.':
    'Rien n’y bouge : réduire les animations ne change rien.',
  'It can be finished with every motion at half speed.':
    'On peut le finir avec tous les mouvements à mi-vitesse.',
  'No run was found with every motion at half speed, as reduced motion would have it.':
    'Aucune course trouvée avec tous les mouvements à mi-vitesse, comme en animations réduites.',
  'On a phone it plays at a scale of #.': 'Sur téléphone, il se joue à l’échelle #.',
  'On a phone it plays at a scale of #: it is # px wide.':
    'Sur téléphone, il se joue à l’échelle # : il fait # px de large.',
  'On a phone it plays at a scale of #: no run was found in a window under # px wide.':
    'Sur téléphone, il se joue à l’échelle # : aucune course trouvée dans une fenêtre de moins de # px de large.',
  'On a phone it plays at a scale of #: the narrowest run found takes the window to # px wide.':
    'Sur téléphone, il se joue à l’échelle # : la course la plus étroite trouvée porte la fenêtre à # px de large.',
  'It cannot be resized, so it is always played at #×#.':
    'Il n’est pas redimensionnable, et se joue donc toujours en #×#.',
  'It can be finished at all # sizes tried.': 'On peut le finir aux # tailles essayées.',
  'It can be finished at # of the # sizes tried. At the others, no run was found.':
    'On peut le finir à # des # tailles essayées. Aux autres, aucune course n’a été trouvée.',
  'No run was found that keeps to one of the # sizes tried.':
    'Aucune course trouvée qui s’en tienne à l’une des # tailles essayées.',
  'No run was found that keeps to one of the # sizes tried: the winning run drags the window.':
    'Aucune course trouvée qui s’en tienne à l’une des # tailles essayées : la course gagnante étire la fenêtre.',
  'It can be finished with no jump to time.': 'On peut le finir sans aucun saut à minuter.',
  'No run was found that skips a step within reach.':
    'Aucune course trouvée qui évite une plateforme à portée.',
  '# step can be skipped.': '# plateforme peut être évitée.',
  '# steps can be skipped, though perhaps not all in one run.':
    '# plateformes peuvent être évitées, mais peut-être pas toutes dans la même course.',
  'No trap was found: every mistake tried ends the run or leads back to its path.':
    'Aucun piège trouvé : chaque erreur essayée met fin à la course ou ramène au parcours.',
  'No trap was found in the # places that mistakes lead to.':
    'Aucun piège trouvé aux # endroits où mènent les erreurs.',
  'No way to finish was found from # of the # places that mistakes lead to.':
    'Aucun moyen de finir trouvé depuis # des # endroits où mènent les erreurs.',
  'Tiled map': 'Carte Tiled',
  'A .tmj file, with an object for each block and its mechanics as properties.':
    'Un fichier .tmj, avec un objet par bloc et ses mécaniques en propriétés.',
  'LDtk project': 'Projet LDtk',
  'An .ldtk file, with an entity for each block and its mechanics as fields.':
    'Un fichier .ldtk, avec une entité par bloc et ses mécaniques en champs.',
  'PBR textures': 'Textures PBR',
  'A texture set for Godot, Unity, Unreal or three.js, with a note on how to set it up.':
    'Un jeu de textures pour Godot, Unity, Unreal ou three.js, avec une note de mise en place.',
  Engine: 'Moteur',
  'Chooses how the maps are packed and named, and which way the normals point.':
    'Détermine le regroupement et le nom des textures, et le sens des normales.',
  'Texture size': 'Taille des textures',
  "The side of the theme's square textures.": 'Le côté des textures carrées du thème.',
  "Use the theme's night form.": 'Utiliser la version de nuit du thème.',
  'Paint it to repeat with no seam, even if the theme does not tile.':
    'Le peindre pour qu’il se répète sans raccord, même si le thème ne le prévoit pas.',
  '3D model (GLB)': 'Modèle 3D (GLB)',
  "A glTF model with the theme's relief and textures, for Blender, a game engine or the web.":
    'Un modèle glTF avec le relief et les textures du thème, pour Blender, un moteur de jeu ou le web.',
  Reach: 'Portée',
  'Of a board that is larger than this, only the cells within so many steps of the action.':
    'D’un plateau plus grand, seules les cases situées à ce nombre de pas de l’action, au plus.',
} satisfies Translation<'editor/phrases'>;
