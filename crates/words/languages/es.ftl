### Spanish. Translated by a language model; no native speaker has checked it.

# Neutral Spanish, for Latin America and Spain. The player is "tú", and has no gender.
# Sources opened: 26F-Studio/Techmino (parts/language/lang_es.lua) and jezevec10/jstris-multilang (es/game.php).
#
# piece = pieza (feminine, as is all that coach_part_count counts)
# well = pozo
# board = tablero
# stack = pila
# line, row, cell = línea, fila, celda
# to clear, a clear = limpiar, limpieza
# single, double, triple, quad = simple, doble, triple, quad
# T-spin, spin, kick, combo, back-to-back, all clear, finesse, DAS, ARR = as in English
# hold = reserva, reservar
# next, previews = siguen, siguientes
# ghost, outline = sombra, silueta
# soft drop, hard drop, to drop = caída suave, caída dura, soltar
# turn (clockwise, counter-clockwise) = giro (horario, antihorario)
# upright, flat = de pie, acostada
# to lock = fijar
# gap, hole, slot, roof = hueco, agujero, ranura, techo
# garbage, to dig = basura, cavar
# surge, chain = oleada, cadena
# top out = desborde
# bag = bolsa
# opener = apertura
# handling = manejo
# game, round, match = partida, ronda, serie
# daily game = reto diario
# best, leaderboard = récord, ranking
# unranked, custom = no oficial, a medida
# replay, review = repetición, repaso
# coach, computer = coach, CPU
# inaccuracy, mistake, blunder = imprecisión, error, desastre
# room, seat, host = sala, plaza, anfitrión
# journey, stage, streak, skin = viaje, etapa, racha, estilo
# settings, backup = ajustes, respaldo
# gamepad, mouse = mando, ratón

language_name = Español

## The language

thousands_separator = { "\u00A0" }
setting_language = Idioma
setting_language_help = Las traducciones son de un modelo de lenguaje, y ningún hablante nativo las ha revisado.
value_language_system = Sistema
cannot_load_language = No se pudo cargar el idioma. Revisa la conexión; el juego lo sigue intentando.

## The browser's page, before the game runs

page_needs_simd = fourfall necesita WebAssembly con SIMD, que los navegadores tienen desde 2023.
page_needs_web_gl = fourfall necesita WebGL, que falta o está desactivado en este navegador.
page_not_loaded = No se pudo cargar fourfall: { $cause }. Revisa la conexión y recarga.
page_fault = fourfall tuvo un fallo. Recarga la página para continuar tu partida.
page_loading = Cargando
page_text_field = Tu texto

## What commands print, if they are given --language. Their English must not change.

command_review_totals = Piezas { $pieces }, quads { $quads }, errores { $mistakes }, finesse { $finesse }
command_analysis_totals = Precisión { $accuracy }%, piezas { $pieces }, imprecisiones { $inaccuracies }, errores { $mistakes }, desastres { $blunders }
command_piece = Pieza { $piece }
command_loss = { $text } (costó { $loss })
command_habit = { $title }. { $text }
command_round = Ronda { $round }, { $player }
command_round_inexact = Ronda { $round }, { $player } (inexacta)
command_no_games = Aún no hay partidas terminadas.
command_exported =
    { $count ->
        [one] Se exportaron los ajustes y { $digits } partida
       *[other] Se exportaron los ajustes y { $digits } partidas
    }
command_imported_settings = { $games }; ajustes cambiados: { $count }
command_match_imported = Importada: { $first } contra { $second }, { $wins }–{ $losses }
command_match_known = Ya estaba: { $first } contra { $second }, { $wins }–{ $losses }
command_submitted = La entrada { $entry } de { $name } está en el ranking { $board }
command_submitted_ranked = La entrada { $entry } de { $name } está en el ranking { $board }, en el puesto { $rank }
command_solvable = { $percent }% ({ $solvable } de { $of })
command_solvable_at = { $percent }% ({ $solvable } de { $of }) con --height { $height }
command_solution = Solución { $number }: { $fumen }
command_more_solutions = Hay más; --solutions N las muestra.

## Times and dates

time_seconds = { $seconds } s
time_days = { $days }d { $rest }
age_unknown = sin fecha
age_now = ahora
age_minutes = hace { $minutes } min
age_hours = hace { $hours } h
age_days =
    { $days ->
        [one] hace { $days } día
       *[other] hace { $days } días
    }

## Buttons that several screens have

button_back = Atrás
button_close = Cerrar
button_cancel = Cancelar
button_yes = Sí
button_no = No
button_menu = Menú
button_play = Jugar
button_open = Abrir
button_create = Crear
button_join = Unirse
button_watch = Ver
button_spectate = Ver
button_use = Usar
button_paste = Pegar
button_export = Exportar
button_watch_replay = Ver repetición
button_picture = Imagen
button_save_picture = Guardar imagen
button_rematch = Revancha
button_next_round = Otra ronda

## Keys and gamepad buttons, as a keycap shows them

key_space = Espacio
key_enter = Enter
key_escape = Esc
key_tab = Tab
key_backspace = Retr
key_insert = Insert
key_delete = Supr
key_delete_short = Supr
key_home = Inicio
key_end = Fin
key_page_up = RePág
key_page_down = AvPág
key_shift = Shift
key_ctrl = Ctrl
key_numpad = Num{ $sign }
pad_up = Arr.
pad_down = Abajo
pad_left = Izq.
pad_right = Der.
pad_stick_up = StickArr
pad_stick_down = StickAbajo
pad_stick_left = StickIzq
pad_stick_right = StickDer
pad_south = Sur
pad_east = Este
pad_west = Oeste
pad_north = Norte
pad_left_bumper = LB
pad_right_bumper = RB
pad_left_trigger = LT
pad_right_trigger = RT
pad_select = Select
pad_start = Start
gamepad_connected = Mando conectado
mouse_play_started = Ratón: el clic suelta, la rueda gira, el botón derecho reserva

## What keys can be bound to

control_left = Izq.
control_right = Der.
control_move = Mover
control_soft_drop = Caída suave
control_soft_drop_to_rest = Caída suave al fondo
control_hard_drop = Caída dura
control_clockwise = Giro horario
control_counter_clockwise = Giro antihorario
control_turn = Girar
control_half_turn = Media vuelta
control_hold = Reserva
control_pause = Pausa
control_restart = Reiniciar
control_quit = Salir
control_undo = Deshacer
control_hint = Pista
control_redo = Rehacer
control_edit = Editar el tablero
control_help = Ayuda
control_ghost = Sombra
control_stripes = Franjas
control_grid = Malla
control_colour = Color
control_music = Música
control_effects = Efectos
switched_on = { $setting }: sí
switched_off = { $setting }: no

## Touch

gesture_drag_sideways = arrastra de lado
gesture_drag_down = baja el dedo
gesture_flick_down = lanza abajo
gesture_tap = toca
gesture_tap_right = toque der.
gesture_tap_left = toque izq.
gesture_two_fingers = dos dedos
gesture_swipe_up = lanza arriba
touch_button_hold = Reserva
touch_button_drop = Soltar

## The strip under a screen. Each follows a key, as in "Enter play".

hint_add = poner
hint_back = atrás
hint_cancel = cancelar
hint_change = cambiar
hint_choose = elegir
hint_colour = color
hint_continue = continuar
hint_create = crear
hint_difficulty = nivel
hint_done = listo
hint_drop = soltar
hint_extras = extras
hint_fill = llenar o vaciar
hint_game = juego
hint_garbage = basura
hint_grid = malla
hint_help = ayuda
hint_hold = reserva
hint_join = unirse
hint_leave = salir
hint_level = nivel
hint_lines = líneas
hint_mode = modo
hint_move = mover
hint_open = abrir
hint_page = página
hint_pause = pausa
hint_play = jugar
hint_play_replay = ver
hint_remark = nota
hint_remove = quitar
hint_rounds = rondas
hint_section = sección
hint_set = fijar
hint_soft_drop = bajar
hint_stop = parar
hint_turn = girar
hint_type = teclea
hint_watch = ver

## Help

help_title = Ayuda: { $subject }
help_title_mode = Cómo jugar: { $mode }
help_about = { $summary }. { $about }
help_about_for_two = { $summary }. { $about } La primera tecla de cada par es del jugador 1.
help_no_releases = Esta terminal no avisa al soltar una tecla, así que al mantenerla se repite a su propio ritmo. Shift+← y Shift+→ van a la pared.
help_key_choose = Elegir
help_key_mode = Modo
help_key_page = Página
help_key_remark = Nota
help_key_quit_by_pause = Pausa y luego Salir
help_key_jump = 10 s atrás o adelante
help_key_tenth = A ese décimo
help_key_ends = Al inicio, al final

## The home screen

section_play = Jugar
section_classics = Clásicos
section_variants = Variantes
section_versus = Versus
section_train = Entrenar
section_online = En línea
home_strip_classics = Los cinco clásicos
home_strip_extras = Extras, como partida a medida
home_strip_options = Opciones
home_lesson = ¿Primera vez? Aprende en un minuto
home_invitation = Ir a la sala { $code }
home_continue = Continuar { $mode } en { $time }
home_continue_with_others = Continuar { $mode } en { $time } (+{ $others })
exit_question = ¿Cerrar fourfall?
exit_unsaved = Hay partidas sin guardar, y se perderán si sales. fourfall lo sigue intentando mientras esté abierto. También puedes crear un respaldo en Ajustes.
for_two_question = ¿Empezar con controles para uno?
for_two_text = La pantalla táctil solo mueve las piezas del jugador 1. El 2 necesita un teclado o un mando.
unfinished_title = Partidas pendientes
unfinished_game = { $game } en { $time }
unfinished_score = { $wins }–{ $losses }
unfinished_friend = { $game } para dos, { $score }
unfinished_program = { $game } contra un programa, { $score }
unfinished_computer = { $game } contra { $level }, { $score }
unfinished_help = La partida vuelve en pausa. Para quitar una, sal de ella y abandónala.
unfinished_none = Todas han seguido en otra pestaña o ventana.
card_no_record = aún sin récord
card_level_beaten = cayó { $level }
card_puzzles_solved = { $solved } de { $all } resueltos
card_shelf = Mis modos
card_shelf_summary = Los tuyos y los de tus amistades
card_shelf_about = Cada uno tiene sus récords, sirve para carreras y versus, y se puede compartir.
card_shelf_count =
    { $count ->
        [one] { $count } modo
       *[other] { $count } modos
    }
card_editor = Nuevo modo
card_editor_summary = Las reglas que imagines
card_editor_about = Cambia el pozo, las piezas, la velocidad, la basura o la meta, y ve el resultado al momento.
card_computer = CPU
card_computer_summary = De novato a máquina
card_computer_about = Limpiar envía filas al otro pozo, y gana quien quede en pie. La CPU ve lo mismo que tú y pulsa teclas como tú.
card_friend = Para dos
card_friend_summary = Dos jugadores, lado a lado
card_friend_about = Comparte el teclado o conecta mandos. Cada cual tiene sus teclas y su manejo.
card_race = Carrera
card_race_summary = Para dos: un clásico, una semilla
card_race_about = Las mismas piezas para ambos, y nadie ataca. Gana la mejor partida.
card_program = Programa
card_program_summary = Cualquier bot de este equipo
card_program_about = Juega contra un programa que hable el Tetris Bot Protocol.
card_puzzles = Puzles
card_puzzles_summary = Del primer kick a los all clears
card_puzzles_about = Un tablero, unas piezas y una meta. Cada uno trae una pista y su solución.
card_practice = Práctica
card_practice_summary = Sin gravedad; deshaz sin límite
card_practice_about = Pide una pista, elige las piezas, dibuja un tablero o pega un fumen. Aquí nada es oficial.
card_drill = Finesse
card_drill_summary = Cada lugar con las teclas justas
card_drill_about = Cada objetivo vuelve hasta que te salga limpio. Mantener hasta la pared cuenta como una pulsación.
card_lesson = Lección
card_lesson_summary = Los controles, en un minuto
card_lesson_about = Mueve, gira, suelta y reserva, paso a paso y sin prisa.
card_new_room = Nueva sala
card_new_room_summary = Hasta 16 personas, en red
card_new_room_about = Comparte su código o enlace. La misma sala sirve para ventana, terminal y navegador.
card_join_room = Unirse
card_join_room_summary = Con un código o un enlace
card_join_room_about = Si hay una ronda en juego, entras en la siguiente. Si no quedan plazas, miras.
card_daily = Reto diario
card_daily_summary = Una semilla para todos
card_daily_about = Cambia a medianoche UTC y tiene su propio ranking.
card_leaderboards = Rankings
card_leaderboards_summary = Partidas verificadas
card_leaderboards_about = El servidor reproduce cada repetición, y puedes verlas todas.
card_open_rooms = Salas públicas
card_open_rooms_summary = Busca partida en este servidor
card_open_rooms_about = Las salas que sus anfitriones han hecho públicas.
card_crowd = Horda
card_crowd_summary = Tú y hasta 15 bots
card_crowd_about = Como una sala grande, pero sin servidor. Resiste hasta el final, o juega por equipos o en carrera.
card_watch_room = Ver
card_watch_room_summary = Una sala, desde fuera
card_watch_room_about = Mira los pozos en vivo, sin ocupar plaza.

## What help says of each mode. A mode with no message here gets the standard one.

mode_standard_about = Llena una fila para limpiarla. Cuatro a la vez son un quad. Los quads y T-spins seguidos valen un 50% más.
mode_sprint_about = Llena una fila para limpiarla. Solo cuenta el tiempo: mantén la pila baja y plana, y ahorra pulsaciones.
mode_dig_about = Llena el hueco de una fila gris para limpiarla, y no tapes el siguiente. Solo cuenta el tiempo.
mode_pentomino_about = Llena una fila para limpiarla. Las limpiezas seguidas de cuatro o cinco valen un 50% más. No hay spins.
mode_zen_about = La pieza espera a que la sueltes, y el pozo se vacía si se llena. Para acabar y guardar la partida, sal y elige Terminar.
mode_versus_about = Dos líneas o más envían filas al rival; los quads, T-spins y combos envían más. La barra junto a tu pozo muestra lo que viene, y tu ataque cancela eso primero.
mode_league_about = Toda pieza puede hacer spin, y el combo multiplica el ataque. Los spins y quads seguidos cargan una oleada junto a tu pozo, que sale con la próxima limpieza normal.
mode_four_wide_about = Dos minutos para sumar puntos. Limpia una línea con cada pieza y deja siempre tres celdas para seguir el combo.
mode_invisible_about = Limpia 40 líneas. Cada pieza se desvanece un segundo después de fijarse y no hay sombra: recuerda lo que construyes.
mode_big_about = Limpia 40 líneas en un pozo de cinco cuadros de ancho. La pieza se mueve de dos en dos columnas, y dos filas son una línea.
mode_survival_about = Sube una fila cada cuatro segundos, y cada una llega un poco antes. Solo cuenta cuánto aguantas.
mode_backfire_about = Tres minutos para sumar puntos. Lo que enviarías al limpiar vuelve a ti, salvo que tu próximo ataque lo cancele.
mode_spins_only_about = Gira una pieza hasta donde no pueda moverse y limpia con ella. Cualquier otra limpieza acaba la partida.
mode_cascade_about = Cada pieza es una piedra. Limpiar corta las piedras, y los restos caen hasta apoyarse, lo que puede llenar más filas.
mode_arcade_about = Chocar con la pared o la pila cuesta un punto, y cada 500 puntos va más rápido. Para más reto, oculta la malla.
mode_pastel_about = Un solo ritmo de principio a fin. No hay kicks: deja espacio para girar.
mode_minimal_about = Sin reserva ni spins. En una racha de quads, cada uno vale un 50% más, incluso el primero.
mode_mono_about = Un pozo bajo y un punto por línea. Las piezas giran en un solo sentido.
mode_retro_about = Sin reserva, caída dura, kicks ni espera al fijar. El DAS de la consola sustituye a tu manejo.
mode_grade_about = Llega al nivel 999. Cada x99 solo se pasa limpiando. El DAS de la máquina sustituye a tu manejo.

## A card's options

option_start_level = Nivel inicial
option_garbage = Filas de basura
option_lines = Líneas
option_previews = Siguientes
option_hold = Reserva
option_bag = 7-bag
option_standard_scores = Puntos base
option_wall_kicks = Wall kicks
option_computer_level = Nivel
option_bots = Bots
option_first_to = Rondas a ganar
option_race_mode = Juego
option_match_rules = Reglas
extra_keys = Teclas
extra_keys_value = para dos
extra_program = Comando
extra_server = Servidor
extra_name = Nombre
extra_not_set = sin fijar

## Before a classic

title_press = Pulsa una tecla
title_tap = Toca para jugar
start_button = Empezar
start_text = + y − eligen el nivel. S o Esc para empezar.

## In play

title_custom = { $title } (a medida)
title_daily = { $title } del día
title_unranked = { $title } (no oficial)
title_replay = Repet. { $title }
figure_score = Puntos
figure_level = Nivel
figure_lines = Líneas
figure_lines_left = Por limpiar
figure_garbage_left = Por cavar
figure_left_short = Faltan
figure_time = Tiempo
figure_time_left = Te queda
figure_grade = Grado
figure_next_grade = { $grade } con { $score }
figure_pieces = Piezas
figure_pieces_per_second = Piezas / s
figure_pieces_per_second_short = PPS
figure_keys_per_piece = Tec./pieza
figure_attack = Ataque
figure_attack_short = Atq
figure_quad_rate = % de quads
figure_drought = Sequía de I
figure_worst_drought = Peor sequía
figure_worst_drought_short = Sequía
figure_best_chain = Cadena
figure_best_combo = Mejor combo
figure_surge = Oleada
figure_next_row = Otra fila
figure_garbage = Basura
figure_spins = Spins
figure_combo = Combo
figure_all_clears = All clears
figure_time_to_last = Por aguantar
figure_pieces_left = Por colocar
figure_of_goal = { $done }/{ $total }
figure_finesse = Finesse
finesse_faults =
    { $count ->
        [one] { $count } fallo
       *[other] { $count } fallos
    }
pace_gap = { $gap } vs récord
corner_exit = salir
corner_music = música
corner_music_off = sin música
corner_sound = sonido
corner_sound_off = sin sonido
corner_pause = pausa
callout_single = SIMPLE
callout_double = DOBLE
callout_triple = TRIPLE
callout_quad = QUAD
callout_quint = QUINT
callout_lines =
    { $lines ->
        [one] { $lines } LÍNEA
       *[other] { $lines } LÍNEAS
    }
callout_t_spin = T-SPIN
callout_mini_t_spin = MINI T-SPIN
callout_mini = MINI
callout_piece_spin = { $piece }-SPIN
callout_surge = oleada de { $rows }
callout_surge_short = oleada { $rows }
callout_fresh_well = POZO NUEVO
callout_back_to_back = back-to-back ×{ $count }
callout_back_to_back_short = b2b×{ $count }
callout_combo = combo ×{ $count }
callout_combo_short = combo×{ $count }
callout_chain = cadena ×{ $count }
callout_chain_short = cadena×{ $count }
callout_level = nivel { $level }
callout_all_clear = ALL CLEAR
callout_points = +{ $points }
scenery_first_light = Primera luz
scenery_deep_woods = Bosque denso
scenery_open_sea = Alta mar
scenery_dunes = Dunas
scenery_night_city = Urbe nocturna
scenery_snowfall = Nevada
scenery_lanterns = Faroles
scenery_embers = Brasas
scenery_northern_lights = Aurora boreal
scenery_orbit = Órbita

## Pausing and leaving

pause_title = En pausa
pause_resume = Reanudar
pause_continued = Tu partida está como la dejaste.
pause_match_continued = Tu serie está como la dejaste.
pause_needs_program = Tu rival es un programa, y no has escrito el comando que lo inicia.
pause_type_program = Escribir
pause_program_in_browser = Tu rival es un programa, y un navegador no puede ejecutarlo. La serie puede seguir en el juego de escritorio.
pause_undo_restart = Anular reinicio
play_key_cannot_discard = Las teclas de juego no hacen eso. Usa Tab y Enter.
restart_undo_by_key = { $key } recupera la última partida.
restart_undo_by_pause = Pausa para recuperar la última partida.
interrupted_stall = El juego se trabó, así que te esperó.
interrupted_focus_lost = El juego perdió el teclado, así que te esperó.
interrupted_window_hidden = La ventana se ocultó, así que el juego te esperó.
interrupted_terminal_too_small = La terminal era muy pequeña, así que el juego te esperó.
interrupted_suspended = El juego se suspendió, así que te esperó.
interrupted_graphics_lost = El navegador retiró la pantalla, así que el juego te esperó.
interrupted_gamepad_unplugged = Se desconectó el mando.
interrupted_file_chosen = El juego esperó mientras elegías un archivo.
interrupted_pasted = Se pegó un texto, así que el juego te esperó.
restart_question = ¿Reiniciar?
restart_consequence = Abandonarás esta partida.
quit_game_question = ¿Dejar la partida?
quit_game_kept = Puedes continuarla después.
quit_game_not_kept = No se guardará.
quit_game_unsaved = Aún no se pudo guardar. Hasta entonces, solo puedes continuarla mientras fourfall siga abierto.
quit_game_finish = Terminar
quit_game_give_up = Abandonar
quit_practice_question = ¿Dejar este tablero?
quit_match_question = ¿Dejar esta serie?
game_taken_by_another_tab = Esa partida ha seguido en otra pestaña.
cannot_save_game = La partida sigue sin guardar: { $cause }
cannot_save_file = Error al guardar { $file }: { $cause }

## Results

results_heading = { $title } · { $detail }
ending_rival_beaten = ganaste
ending_rival_won = ganó tu rival
ending_finished = completado
ending_time_up = fin de tiempo
ending_out_of_time = sin tiempo
ending_out_of_pieces = sin piezas
ending_out_of_lines = sin líneas
ending_no_spin = no fue spin
result_missed = meta fallida
clears_spins = Spins
ending_game_over = se acabó
headline_lines_left =
    { $lines ->
        [one] falta { $lines } línea
       *[other] faltan { $lines } líneas
    }
headline_garbage_left = { $rows } por cavar
headline_attack = { $rows } de ataque
compared_first = primer récord
compared_unranked = no oficial
compared_new_best = ¡récord!
compared_best = récord { $result }
compared_with_gap = { $standing }  { $gap }
compared_replay = repetición
clears_singles = Simples
clears_doubles = Dobles
clears_triples = Triples
clears_quads = Quads
clears_quints = Quints
clears_t_spins = T-spins
clears_all_clears = All clears
plot_lines = Líneas en el tiempo
plot_score = Puntos en el tiempo
plot_this_game = esta partida
plot_previous_best = récord anterior
results_play_again = Otra vez
replay_results = Resultado
results_new_game_question = ¿Nueva partida?
review_title = Repaso
review_piece = Pieza { $number }
review_help = Las jugadas que más costaron, cada una junto a otra mejor. Analizar recorre toda la partida.

## Replays

replay_title = Repetición
replay_help = Ant. y Sig. saltan una pieza. La barra lleva a cualquier momento.
replay_play = Ver
replay_pause = Pausa
replay_previous = Ant.
replay_next = Sig.
replay_slow = Lento
replay_fast = Rápido
replay_next_player = Jugador
hint_player = jugador
replay_group_help = Todos los pozos de la ronda avanzan a la vez. Elige uno para verlo en grande y analizarlo.
replay_group_damaged = La parte de los demás en esta repetición está dañada, así que solo se ve un pozo
replay_swap = Lado
replay_take_over = Jugar desde aquí
replay_fumen = Fumen
hint_previous = ant.
hint_next = sig.
hint_slow = lento
hint_fast = rápido
hint_swap = lado
hint_take_over = jugar desde aquí
hint_results = resultado
hint_analyse = analizar
hint_fumen = fumen
hint_export = exportar
replay_cannot_take_over = Aquí la partida ya acabó. Retrocede una pieza para jugar.

## Clips and pictures

clip_title = Clip
clip_heading = Clip { $times }
clip_times = { $from }–{ $to }
clip_help = Mueve el inicio y el fin, o pulsa la barra para mover el más cercano. Un GIF muestra ese tramo, de hasta { $minutes } minutos. Un PNG muestra el momento a la vista, o el resultado al final de la partida.
clip_start_earlier = Inicio −
clip_start_later = Inicio +
clip_end_earlier = Fin −
clip_end_later = Fin +
clip_preview = Probar
clip_save_gif = Crear GIF
hint_clip = clip
hint_start_earlier = inicio−
hint_start_later = inicio+
hint_end_earlier = fin−
hint_end_later = fin+
hint_preview = probar
hint_save_gif = crear GIF
hint_picture = imagen
clip_saving_title = Creando
clip_saving_progress = { $percent }% dibujado
clip_round_title = { $first } vs { $second } · Ronda { $round }

## Records and leaderboards

category_lines =
    { $lines ->
        [one] { $mode }, { $lines } línea
       *[other] { $mode }, { $lines } líneas
    }
category_rows =
    { $rows ->
        [one] { $mode }, { $rows } fila
       *[other] { $mode }, { $rows } filas
    }
category_level = { $mode }, nivel { $level }
record_custom = { $record }, a medida
record_unranked = { $record }, no oficial
record_daily = { $record }, del día
result_lines =
    { $lines ->
        [one] { $lines } línea
       *[other] { $lines } líneas
    }
result_grade = { $grade } en { $time }
result_grade_at_level = { $grade } en nivel { $level }
result_topped_out = desborde
result_round_won = { $winner } 1–0 { $loser }
result_placed = puesto { $place } de { $all }
result_round_drawn = empate
result_round_undecided = sin decidir
list_category = Categoría
list_page = Página
list_page_of = { $page } de { $pages }
list_help = Puedes ver cualquier partida de la lista.
records_title = Récords
records_all_games = Todas
records_best = Top
records_history = Historial
records_tab_hint = top o historial
records_tab_help = Top o historial
records_rank = #{ $rank }
records_none = Aquí verás las partidas que termines.
records_none_ranked = Ninguna de estas partidas es oficial. Están en Historial.
records_post = Enviar
records_delete = Borrar
delete_question = ¿Borrar la partida?
delete_text = { $game }: { $result }. Su repetición se perderá.
total_games = Partidas
total_played = Tiempo
plot_progress = Progreso
plot_best_so_far = mejor marca
plot_each_game = cada partida
leaderboards_players = Jugadores
leaderboards_games = Partidas
leaderboards_tab_hint = jugadores o juegos
leaderboards_tab_help = Jugadores o juegos
leaderboards_row = { $place }. { $name }
leaderboards_asking = Consultando al servidor...
leaderboards_empty = Aún no hay nadie en este ranking.
posted = Enviada al ranking ({ $board })
posted_in_place = Enviada al ranking ({ $board }), en el puesto { $place }
unsafe_storage_title = Protege tus partidas
unsafe_storage_text = Este navegador puede borrar tus partidas y ajustes. Safari lo hace tras siete días sin visitas.
unsafe_storage_install = Para más seguridad, elige Instalar o Añadir a pantalla de inicio en el menú del navegador. En un iPhone el juego instalado empieza vacío: crea un respaldo e impórtalo allí.
unsafe_storage_backup = Crear respaldo
import_title = ¿Importar el respaldo?
import_text =
    { $games ->
        [one] Tiene { $games } partida. Conservas las tuyas.
       *[other] Tiene { $games } partidas. Conservas las tuyas.
    }
import_games_and_settings = Partidas y ajustes
import_games_only = Solo partidas

## A player's own modes

sheet_about_goals = Metas: { $settings }.
sheet_about_changes = Basado en { $base }, con: { $settings }.
sheet_about_many_changes =
    { $more ->
        [one] Basado en { $base }, con: { $settings } y { $more } cambio más.
       *[other] Basado en { $base }, con: { $settings } y { $more } cambios más.
    }
sheet_about_same = Basado en { $base }.
sheet_beyond_computer = La CPU no sabe jugar con estas reglas.
sheet_beyond_both = Ni el coach ni la CPU conocen estas reglas.
sheet_computer_cannot_play = La CPU no puede jugar { $name }. Necesita pozo, piezas y kicks estándar, y caída dura.
sheet_program_cannot_play = Un programa no puede jugar { $name }. Necesita pozo, piezas y kicks estándar, y caída dura.
coach_unknown_field = El coach no puede evaluar estas reglas. Conoce el pozo y las piezas estándar, con SRS y limpieza normal.
coach_unknown_clock = El coach no puede evaluar estas reglas. No conoce los tiempos de las máquinas antiguas.
coach_unknown_garbage = El coach no puede evaluar estas reglas. No prevé la basura que sube con el tiempo o que rebota.
coach_unknown_goal = El coach no puede evaluar estas reglas. Sabe jugar por líneas, basura, puntos y ataque.
sheet_two_players = Para dos
sheet_two_players_text = La carrera conserva sus metas. En versus, limpiar ataca y gana quien quede en pie.
sheet_two_players_text_no_computer = La carrera conserva sus metas. En versus, limpiar ataca y gana quien quede en pie. La CPU no conoce estas reglas.
sheet_race = Carrera para dos
sheet_versus_friend = Versus para dos
sheet_versus_computer = Versus contra la CPU
sheet_versus_online = Versus en línea
sheet_edit = Editar
sheet_share = Enviar
sheet_keep = Añadir
sheet_kept = Ya está en Variantes, en Mis modos.
sheet_delete_question = ¿Borrar este modo?
sheet_delete_text = { $name } se quitará de Mis modos. Sus repeticiones siguen en Récords.
sheet_cannot_open = No se puede abrir ese modo. { $cause }.
shelf_full = Mis modos llegó al límite de { $most } modos o 512 KiB. Borra alguno.
shelf_shared = Abrir modo compartido
shelf_shared_help = Desde un enlace, código o archivo. También puedes pegar un enlace o soltar un archivo en el juego.
shelf_shared_text = Pega su enlace o su código.
shelf_shared_text_or_path = Pega su enlace o su código, o escribe la ruta de su archivo.
shelf_shared_no_code = Ahí no hay ningún código. Empiezan por ffs1-
shelf_choose_file = Abrir archivo
share_title = Enviar { $name }
share_about = El enlace lo abre en el juego web. El código y el archivo se abren en cualquier copia, desde Mis modos.
share_about_no_link = El código y el archivo se abren en cualquier copia del juego, desde Mis modos. Para un enlace, elige antes un servidor en «En línea».
share_link = Copiar enlace
share_text = Copiar código
share_file = Crear archivo
share_code_damaged = El código está incompleto o alterado
editor_title = Editor
editor_page_mode = Modo
editor_new_name = Modo { $number }
editor_name = Nombre
editor_name_help = Cómo se llama en Mis modos y para quienes lo reciban. Cada cambio se guarda al instante.
editor_base = Basado en
editor_base_help = El modo del que toma las reglas y el aspecto. Tus cambios se conservan.
editor_play = Jugarlo
editor_play_help = Cada conjunto de reglas tiene sus récords: si las cambias, empiezan de cero.
editor_share_help = Como enlace, código corto o archivo.
editor_copy = Duplicar
editor_copy_help = Sigue con una copia y deja el original como estaba al abrirlo.
editor_copy_name = { $name } (copia)
editor_copied = Ahora editas { $name }.
editor_revert = Anular mis cambios
editor_revert_verb = anular
editor_revert_question = ¿Anular tus cambios?
editor_revert_help = El modo vuelve a como estaba al abrirlo.
editor_unchanged = ninguno
editor_leave_question = ¿Salir del editor?
editor_leave_unsaved = Mis modos está lleno: estos cambios no se guardan.
share_puzzle_title = Enviar como puzle
share_puzzle_text =
    { $pieces ->
        [one] Tendrá este tablero, esta reserva y la pieza en juego.
       *[other] Tendrá este tablero, esta reserva y las { $pieces } piezas que ves o has elegido.
    }
share_puzzle_goal = Meta
share_puzzle_lines =
    { $count ->
        [one] { $count } línea
       *[other] { $count } líneas
    }
share_puzzle_spins =
    { $count ->
        [one] { $count } T-spin
       *[other] { $count } T-spins
    }
share_puzzle_combo = Combo ×{ $count }
share_puzzle_all_clear = All clear
button_next_step = Seguir
share_puzzle_name = Título del puzle
share_puzzle_name_text = Si lo dejas vacío, se llamará como su meta.

## Versus

duel_heading = { $mode } · { $time }
name_you = Tú
name_player_1 = Jugador 1
name_player_2 = Jugador 2
name_program = Programa
banner_winner = Victoria
banner_draw = Empate
banner_topped_out = Desborde
banner_gave_up = Abandono
banner_forfeit = Retirada
banner_beaten = Derrota
round_drawn = Empate: se repite la ronda
round_won = { $winner } gana la ronda
round_won_by_you = Ganas la ronda
match_won = { $winner } gana la serie { $wins }–{ $losses }
match_won_by_you = Ganas la serie { $wins }–{ $losses }
program_title = Jugar contra un programa
program_text = Escribe el comando que lo inicia, como: fourfall bot. Pon entre comillas las rutas con espacios.
program_missing = Escribe antes un comando.

## Online

server_title = Elige un servidor
server_text = Escribe su dirección o pega un enlace suyo. El juego no contacta con ningún otro; sin servidor, no se conecta a nada.
name_title = Tu nombre
name_text = Lo ven los demás en el servidor. Tus récords y retos diarios se envían con él. Sin nombre, no se envía nada.
name_text_invited = Te invitaron a una sala. Elige el nombre que verán allí los demás. Tus récords también se envían con él.
name_needed_for_room = Escribe un nombre para que sepan quién eres
join_title = Ir a una sala
watch_title = Ver una sala
room_code_text = Escribe su código o pega su enlace.
daily_asking = Pidiendo el reto diario al servidor...
daily_cannot_play = No se puede jugar el reto diario: { $cause }
room_connecting = Conectando...
room_reconnecting = Reconectando: { $seconds } s
room_waiting_for = Esperando a { $name }: { $seconds } s
room_heading_watched = { $heading } · { $count } mirando
room_ready = Listo
room_not_ready = Un momento
room_copy_link = Copiar URL
room_leave = Salir
banner_ready = Listo
banner_not_ready = Aún no
banner_has_left = Se fue
banner_away = Salió
banner_out = Fuera
banner_finished = Meta
banner_place = #{ $place }
group_heading = { $heading } · { $left } de { $all } en pie
group_attack = { $from } → { $to }: { $rows }

## A room's lobby.

room_title = Sala { $code }
room_summary = { $rules } · { $form } · gana quien llegue a { $first_to }
room_share = Comparte el código o el enlace de la sala.
room_needs_bots = Añade bots en Opciones.
room_starts_when_ready = Empieza cuando todos confirmen: van { $ready } de { $all }.
room_starts_when_you_are_ready = Elige Jugar, o cambia antes el juego en Opciones.
room_you_are_out = Tu partida acabó. Arriba y Abajo eligen qué pozo ver.
room_you_are_out_by_touch = Tu partida acabó. Toca un pozo para verlo.
room_round_in_play = Hay una ronda en juego.
room_last_round_in_play = Se juega la última ronda de la serie.
room_reconnecting_untimed = Se perdió la conexión. Reintentando...
room_old_server = Este servidor es antiguo: sus salas tienen dos plazas, son de Versus y no pueden ser públicas.
room_help = La serie empieza cuando todos confirman, y sus rondas se suceden solas. Si quedas fuera, Arriba y Abajo eligen qué pozo ver. Los puntos cuentan los rivales a los que has sobrevivido en esta sesión.
room_column_match = Serie
room_column_won = Ganó
room_column_outs = KO
room_column_points = Puntos
room_note_host = anfitrión
room_note_handicap = ventaja { $percent }%
room_status_playing = Jugando
room_status_next = En cola
room_status_sitting_out = Descansa
room_numbered_name = { $name } { $number }
room_team_blue = Azules
room_team_orange = Naranjas
room_take_seat = Ocupar plaza
room_play_next = Jugar luego
room_sit_out = Descansar
room_standings = Posiciones
room_last_round = Última ronda
room_start_now = Empezar ya
room_end_round = Acabar ronda
room_change_name = Cambiar nombre
room_restart_consequence = Se abandona esta serie y empieza otra.
leave_crowd_consequence = Una serie contra la horda no se puede continuar después.

## How a room's rounds and matches end. A player may be called "You", so no sentence starts with a name.

room_round_won_by_your_team = Tu equipo gana la ronda
room_round_to = Gana la ronda: { $winner }
room_match_over = La serie terminó
room_match_to = Gana la serie: { $winner }, { $wins }–{ $losses }
room_match_lost = Pierdes la serie ante { $winner }, { $losses }–{ $wins }
room_match_won_by_forfeit = Ganas la serie: { $cause }
room_match_to_by_forfeit = La serie es para { $winner }: { $cause }
room_match_forfeited_by_you = { $cause } La serie es para { $winner }.
room_own_forfeit_left = Te fuiste.
room_own_forfeit_stayed_away = Te ausentaste más de diez segundos.
room_own_forfeit_dropped = Perdiste la conexión demasiadas veces.
room_own_forfeit_lagged = Tu juego se retrasó demasiado.
room_own_forfeit_broke_rules = Tu juego envió jugadas que las reglas no permiten.
room_missed_end = No estabas cuando terminó.
room_missed_won = Ganaste la ronda mientras no estabas. Está en tus repeticiones.
room_missed_lost = { $cause } La ronda fue para { $winner } y está en tus repeticiones.
room_missed_draw = { $cause } La ronda acabó en empate y está en tus repeticiones.
room_missed_and = { $missed } { $more }

## Why a server ends a visit to a room.

room_refused_no_room = No existe la sala { $code }. Quizá cerró; revisa el código o crea una.
room_refused_name_taken = Tu nombre es de otra persona en este servidor.
room_refused_spectators = La sala llegó a su límite de { $count } espectadores.
room_refused_removed = Quien lidera la sala te ha expulsado.
room_refused_seat_in_use = Tu plaza está ahora en otra ventana.
room_refused_no_seat = Tu plaza ya no está guardada.
room_refused_closed = La sala se cerró.
room_refused_round_too_long = La sala se cerró porque una ronda superó el límite de una hora.
room_refused_shutting_down = El servidor se está apagando.
room_refused_rooms = El servidor llegó a su límite de { $count } salas. Prueba más tarde.
room_refused_rooms_of_address = Tu red llegó a su límite de { $count } salas. Prueba más tarde.

## What a room's host can change.

room_set_up = Opciones
room_tab_game = Juego
room_tab_players = Jugadores
room_nothing_to_change = Podrás cambiar el juego al acabar esta serie.
room_rules_help = Versus, Liga, una carrera en cualquier otro modo o uno de tus modos.
room_race_in = Carrera { $mode }
room_form = Tipo
room_form_last_standing = Último en pie
room_form_all_at_once = Todos a la vez
room_form_teams = Dos equipos
room_form_winner_stays = Quien gana sigue
room_form_last_standing_help = Todos juegan a la vez. Cada ataque va a un rival en pie.
room_form_teams_help = Solo se ataca al otro equipo, y un equipo gana con su mejor jugador.
room_form_all_at_once_help = Todos juegan a la vez con las mismas piezas, y gana la mejor partida.
room_form_racing_teams_help = Un equipo gana con su mejor partida.
room_form_winner_stays_help = Juegan dos cada vez. Quien pierde va al final de la cola.
room_first_to_help = Rondas para ganar la serie.
room_seats = Plazas
room_seats_help = El resto mira. Con una versión antigua solo se entra en un Versus de dos plazas.
room_listed = Pública
room_listed_help = Una sala pública sale en Salas públicas, para todo el servidor.
room_this_round = Esta ronda
room_this_match = Esta serie
room_end = Fin
room_end_round_help = Quienes sigan jugando se clasifican tal como van.
room_end_match_help = La ronda en juego pasa a ser la última.
room_bot_level = Nivel del nuevo bot
room_add_bot = Un bot
room_add = Poner
room_no_free_seat = No hay plazas
room_bots_help = Cada bot ocupa una plaza. Los mueve el juego del anfitrión.
room_bots_cannot_play = Los bots no saben jugar con estas reglas y solo dejarán caer sus piezas.
room_player_title = Jugador
room_player_help = Dale ventaja, cambia su equipo, cédele la sala o quítale la plaza.
room_row_of_player = { $name }: { $row }
room_handicap = ventaja
room_percent = { $percent }%
room_handicap_help = Recibe este porcentaje menos de basura. En una carrera, su resultado vale otro tanto más.
room_team = equipo
room_team_help = Vale desde la próxima ronda.
room_host = anfitrión
room_hand_over = Ceder
room_hand_over_help = Será anfitrión en tu lugar.
room_seat = plaza
room_remove = Expulsar
room_remove_question = ¿Expulsar de la sala?
room_remove_help = Una persona expulsada no puede volver a esta sala.
open_room_row = { $host } · { $rules }
open_room_help = { $form }. { $next }
open_room_full = No quedan plazas, así que solo mirarías.
open_room_playing = Hay una serie en juego; entrarías en su próxima ronda.
open_room_waiting = Está esperando jugadores.
open_rooms_none = Ahora no hay salas públicas. Crea una y hazla pública en Opciones.

## Leaving a room.

leave_room_question = ¿Salir de la sala?
leave_room_consequence = La serie sigue mientras tanto, y salir es abandonarla.
leave_room_as_host_consequence = Otra persona pasará a ser su anfitrión.
leave_room_with_bots_consequence = Salir es abandonar la serie. Tu juego mueve los bots, así que también quedarán fuera de esta ronda.

## Lines of text

keyboard_capitals = Mayúsculas
keyboard_erase = Borrar
prompt_too_long = Supera el límite de { $limit } caracteres.
copied_title = Copiado
copied_surely = Está en tu portapapeles.
copied_text = Si no llegó a tu portapapeles, cópialo de aquí.

## Practice

practice_text = Sin prisa. Puedes deshacer cualquier jugada.
practice_page = Página { $page } de { $pages }. { $comment }
practice_topped_out = Desborde. Deshaz o edita el tablero.
practice_thinking = Pensando...
practice_hint_by_hold = Usa la reserva y pon la { $piece } en la silueta.
practice_edit = Editar
practice_previous_page = Anterior
practice_next_page = Siguiente
editor_text = Pulsa una celda para llenarla o vaciarla. Queda un hueco por fila.
editor_clear = Vaciar
editor_done = Listo
tools_title = Útiles
tools_gravity = Gravedad
tools_no_gravity = no
tools_gravity_level = nivel { $level }
tools_copy_fumen = Copiar como fumen
cannot_copy_fumen = Error al copiar: { $cause }
paste_fumen_title = Pegar un fumen
paste_fumen_text = Pega el texto o un enlace que lo contenga.
pieces_title = Elegir las piezas
pieces_text = Escribe sus letras, como TIOL. Una entre corchetes va a la reserva: [S]TIOL.
pieces_deal = Usar
pieces_missing = Escribe antes unas piezas.
pieces_unknown_letter = Cola errónea: '{ $letter }' no es una pieza; usa IOTSZJL
pieces_hold_takes_one = Solo cabe una en reserva.

## The screens of the drill, the lesson and puzzles

drill_text =
    { $places ->
        [one] Suelta la pieza en la silueta con las mínimas pulsaciones. Hay { $places } lugar.
       *[other] Suelta la pieza en la silueta con las mínimas pulsaciones. Hay { $places } lugares.
    }
drill_text_without_holding = Suelta la pieza en la silueta con las mínimas pulsaciones. Ir directo a la pared cuenta como una sola.
drill_text_by_mouse = Suelta la pieza en la silueta. Las pulsaciones no cuentan mientras la lleve el ratón.
drill_clean = Limpias
drill_tries = Total
drill_streak = Seguidas
lesson_title = Lección, { $step } de { $steps }
lesson_right = Bien.
lesson_wrong = Ahí no. Otra vez.
lesson_skip = Saltar la lección
lesson_done_title = Eso es todo
lesson_done_text = En una partida las piezas caen solas. El viaje empieza con calma, con una idea en cada etapa corta.
lesson_choose_a_game = Elegir un juego
puzzle_list_solved = resuelto
puzzle_number = Puzle
puzzle_solved = ¡Bravo!
puzzle_watching = La solución. { $hint }
puzzle_failed_with_hint = { $failure } { $hint }
puzzle_next = Seguir
puzzle_try_again = Reintentar
puzzle_your_turn = Te toca
puzzle_solution = Solución

## The settings screen

settings_title = Ajustes
page_keys = Teclas
page_shortcuts = Atajos
page_gamepad = Mando
page_touch = Táctil
page_handling = Manejo
page_game = Juego
page_look = Aspecto
page_sound = Sonido
page_data = Datos
page_first_keys = 1: teclas
page_first_gamepad = 1: mando
page_first_handling = 1: manejo
page_second_keys = 2: teclas
page_second_gamepad = 2: mando
page_second_handling = 2: manejo
settings_binding_help = Elige la fila para añadir una, hasta cuatro. Para quitarla, elígela o pulsa Supr.
settings_listening_help = No se pueden usar Alt, Bloq Mayús ni las teclas del sistema.
settings_unbindable_key = Esa tecla es del sistema. Pulsa otra.
ctrl_is_off = Ctrl no funciona mientras uses W, pues Ctrl+W cerraría el juego.
unbind_question = ¿Quitar { $key }?
unbind_consequence = Ya no servirá para { $control }.
preset_question = ¿Reemplazar tus ajustes?
preset_consequence = Se perderán los cambios que hiciste.
settings_press_a_key = pulsa la tecla
settings_press_a_button = pulsa el botón
settings_escape_stops = Esc cancela
settings_trying = Probando
conflict_title = { $key } ya se usa
conflict_text = Es de { $owner }. ¿Pasarla a { $control }?
conflict_text_only_key = Es de { $owner }, que no tiene otra. ¿Pasarla a { $control }?
conflict_text_other_player = El otro jugador la usa para { $owner }. ¿Pasarla a { $control }?
conflict_text_other_player_only_key = El otro jugador la usa para { $owner }, que no tiene otra. ¿Pasarla a { $control }?
type_number = Escribe de { $least } a { $most }.
type_time = Escribe de { $least } a { $most } ms, o frames, como 6f.
type_soft_drop = Escribe de { $least } a { $most }. Para inmediata: instant, inf o 41.
type_refused = Ese valor no sirve. { $help }
warning_no_gamepad = No hay un mando conectado.
warning_no_gamepad_on_linux = No hay un mando conectado. En Linux hay que compilar con --features gamepad.
warning_no_gamepad_in_browser = No se detecta un mando. Pulsa uno de sus botones.
warning_no_releases = Esta terminal no avisa al soltar teclas, así que rige su propia repetición.
verb_reset = reponer
verb_use = usar
verb_export = exportar
verb_import = importar
task_default_keys = Teclas de origen
task_default_keys_help = Las flechas mueven, Z y X giran, y se reponen los atajos.
task_wasd = Teclas WASD
task_wasd_help = A, S y D mueven; J, K y W giran; L da media vuelta; I reserva; N, efectos.
task_default_buttons = Botones de origen
task_default_buttons_help = La cruceta o el stick mueven; los botones frontales giran.
task_shared_keys_help = Para ambos: W, A, S y D a la izquierda, y las flechas a la derecha.
task_fast = Manejo rápido
task_fast_help = DAS 100, ARR 0, caída suave inmediata y descenso a pasos.
task_default_handling = Manejo de origen
task_default_handling_help = Deja esta página como estaba al principio.
task_try = Probar en el pozo
task_try_help = Una partida que no se guarda, hasta que pauses.
task_back_up = Respaldar todo
task_back_up_help = Guarda en un archivo tus ajustes, récords, repeticiones y partidas pendientes.
task_open_file = Respaldo o repetición
task_open_file_help = Un respaldo de cualquier fourfall suma sus partidas a las tuyas. Una repetición se reproduce.
task_import = El último respaldo
task_import_help = Lo busca en tus descargas y pregunta antes de sumar sus partidas a las tuyas.

## Each setting's label and help. The help is also its comment in settings.toml.

setting_das = Espera inicial (DAS)
setting_das_help = Desde que pulsas a un lado hasta que se repite.
setting_arr = Intervalo (ARR)
setting_arr_help = Entre repeticiones. 0 va directo a la pared.
setting_soft_drop = Ritmo de caída suave
setting_soft_drop_help = Cuántas veces más rápida que la gravedad es la caída suave.
setting_das_cut = Corte DAS
setting_das_cut_help = Tiempo sin repetición tras una pieza nueva o un giro.
setting_drop_guard = Seguro caída
setting_drop_guard_help = La caída dura se ignora este tiempo después de que una pieza se fije sola.
setting_buffer = Búfer de giro y reserva
setting_buffer_help = Un giro o una reserva que pulses durante una limpieza y mantengas se aplica a la pieza siguiente.
setting_resume_charged = Conservar carga
setting_resume_charged_help = Si mantienes izquierda y derecha y sueltas la última, la primera conserva su carga.
setting_lock = Prórrogas
setting_lock_help = Cuántas veces mover reinicia la espera al fijar: 15, siempre o nunca. Desde la próxima partida.
setting_pieces = Piezas
setting_pieces_help = Una de cada tipo en cada siete, o cada pieza al azar. Desde la próxima partida.
setting_kicks = Kicks
setting_kicks_help = Con SRS+, los kicks de la I son iguales a ambos lados. Desde la próxima partida.
setting_previews = Siguientes
setting_previews_help = Cuántas piezas se ven por adelantado. Desde la próxima partida.
setting_countdown = Cuenta atrás
setting_countdown_help = Segundos antes de empezar o reanudar. 0 la quita.
setting_ghost = Sombra
setting_ghost_help = Muestra dónde caerá la pieza.
setting_classic_ghost = Sombra en clásicos
setting_classic_ghost_help = Lo mismo, en los cuatro clásicos que empiezan sin ella.
setting_grid = Malla
setting_grid_help = Marca las celdas del pozo.
setting_classic_grid = Malla en clásicos
setting_classic_grid_help = Lo mismo, en el clásico que la tiene.
setting_stripes = Franjas
setting_stripes_help = Sombrea columnas alternas.
setting_falling = Descenso
setting_falling_help = Si la pieza salta o se desliza de fila en fila en la ventana.
setting_finesse = Fallos de finesse
setting_finesse_help = Cuenta, mientras juegas, las piezas con más pulsaciones de las necesarias.
setting_theme = Tema
setting_theme_help = Los clásicos conservan sus colores, salvo en alto contraste.
setting_palette = Paleta
setting_palette_help = Colores de pieza que se distinguen con cada tipo de daltonismo.
setting_marks = Marcas en piezas
setting_marks_help = Da una marca a cada tipo de pieza, para no depender del color.
setting_monochrome = Monocromo
setting_monochrome_help = Pieza lisa sobre pila gris, en todos los modos.
setting_detail = Cifras y consejos
setting_detail_help = Calma muestra tu meta, lo que salió bien y un consejo. Estándar añade tu velocidad, tu ritmo y dos notas. Todo no oculta nada.
setting_zen_detail = Lo mismo, en Zen
setting_zen_detail_help = Para Zen y cualquier otro juego sin final.
setting_open_all = Desbloquear todo
setting_open_all_help = Abre todas las etapas del viaje y todos los estilos, sin contar tus estrellas.
setting_celebration = Celebración
setting_celebration_help = Luces y partículas por lo que haces. Suave usa menos y deja quietos el pozo y el paisaje.
setting_scenery = Paisaje
setting_scenery_help = Un paisaje detrás del pozo, que cambia al subir de nivel.
setting_skin = Estilo
setting_skin_help = El aspecto de los bloques. Las estrellas del viaje abren más. Los clásicos conservan el suyo.
setting_show_keys = Mostrar teclas
setting_show_keys_help = Ilumina bajo el pozo cada tecla que pulsas, para quienes te ven jugar.
warning_slow_machine = Este equipo iba lento, así que hay menos efectos hasta el próximo inicio.
skin_next = { $help } { $skin } se abre con { $stars } estrellas.
setting_track = Canción
setting_track_help = Variada elige una para cada juego y la cambia cada cinco niveles.
setting_reduced_motion = Menos movimiento
setting_reduced_motion_help = Sin estelas, destellos, deslizamientos ni fondos animados.
setting_full_screen = Pant. completa
setting_full_screen_help = Llena la pantalla.
setting_vsync = Vsync
setting_vsync_help = Sin él responde algo antes, pero puede haber cortes. La ventana se reabre.
setting_frame_cap = Tope de fps
setting_frame_cap_help = El máximo de frames por segundo sin vsync.
setting_colours = Colores de terminal
setting_colours_help = Auto sigue COLORTERM, TERM y NO_COLOR.
setting_ascii = Solo ASCII
setting_ascii_help = Dibuja bordes y bloques solo con ASCII.
setting_music = Música
setting_music_help = Suena en la partida.
setting_music_volume = Volumen música
setting_music_volume_help = El volumen de la música.
setting_effects = Efectos
setting_effects_help = Sonidos al mover, soltar y limpiar.
setting_effects_volume = Volumen efectos
setting_effects_volume_help = El volumen de los efectos.
setting_classic_keys = Teclas de los clásicos
setting_classic_keys_help = Cada clásico pone sus teclas sobre las tuyas.
setting_mouse = Jugar con ratón
setting_mouse_help = Haz clic en el pozo y la pieza sigue al puntero. El clic suelta, la rueda gira y el botón derecho reserva.
setting_touch_controls = Controles
setting_touch_controls_help = Gestos: arrastra para mover o bajar, toca para girar, lanza abajo para soltar y arriba para reservar.
setting_touch_left_handed = Botones para zurdos
setting_touch_left_handed_help = El pulgar derecho mueve, y el izquierdo gira y suelta.
setting_touch_sensitivity = Sensibilidad de gestos
setting_touch_sensitivity_help = Cuanto más alta, menos arrastre por columna o fila.

## The values of settings

value_on = sí
value_off = no
value_instant = inmediata
value_milliseconds = { $value } ms
value_seconds = { $value } s
value_frames_per_second = { $value } fps
value_percent = { $value }%
value_lock_limited = limitadas
value_lock_infinite = infinitas
value_lock_step = nunca
value_pieces_bag = 7-bag
value_pieces_uniform = uniforme
value_kicks_srs = SRS
value_kicks_srs_plus = SRS+
value_falling_stepped = a pasos
value_falling_smooth = fluido
value_detail_calm = calma
value_detail_standard = estándar
value_detail_full = todo
value_celebration_off = no
value_celebration_gentle = suave
value_celebration_full = total
value_skin_studs = Relieve
value_skin_smooth = Liso
value_skin_glass = Cristal
value_skin_beads = Perlas
value_skin_neon = Neón
value_skin_gems = Gemas
value_track_varied = variada
value_track_drift = Deriva
value_track_clockwork = Engranaje
value_track_lamplight = Candil
value_track_daybreak = Alborada
value_track_gallop = Galope
value_track_overdrive = A tope
value_theme_dark = oscuro
value_theme_light = claro
value_theme_high_contrast = alto contraste
value_palette_standard = estándar
value_palette_red_green = rojo-verde
value_palette_blue_yellow = azul-amarillo
value_colours_auto = auto
value_colours_true = real
value_colours_indexed = 256
value_colours_sixteen = 16
value_colours_none = no
value_touch_buttons = botones
value_touch_gestures = gestos

## settings.toml. Names and values of the file stay as they are in every language.

problems_title = Revisa settings.toml
problems_more = Y { $count } más.
problems_defaults = Lo erróneo toma su valor de origen. El archivo está como lo dejaste.
problem_value = línea { $line }: { $name } es { $value }; usa { $allowed }
problem_key = línea { $line }: { $name } tiene { $key }; usa { $allowed }
problem_many_keys =
    { $count ->
        [one] línea { $line }: { $name } tiene { $count } tecla; usa hasta { $most }
       *[other] línea { $line }: { $name } tiene { $count } teclas; usa hasta { $most }
    }
problem_key_twice = línea { $line }: { $name } tiene { $key }, igual que { $other }; déjala en uno
problem_unknown = settings.toml, línea { $line }: { $name } no es un ajuste válido ahí
file_syntax = línea { $line }: { $message }
file_not_a_table = { $name } debe ser una tabla [{ $name }]
allowed_switch = true o false
allowed_or = { $list } o { $last }
allowed_number = de { $least } a { $most }
allowed_time = de { $least } a { $most } ms, o frames, como "6f"
allowed_soft_drop = de { $least } a { $most }, o "instant"
allowed_keys = una letra, dígito o signo, Left, Right, Up, Down, Space, Enter, Esc, Tab, Shift, Ctrl, F1 a F24, Num0 a Num9
file_comment_settings = Ajustes de fourfall. Edítalos aquí o en el juego, que conserva tus comentarios.
file_comment_defaults = Un ajuste omitido toma su valor de origen.
file_comment_takes = Admite { $allowed }.
file_comment_keys = Por su lugar en un teclado de EE. UU.: { $names }.
file_comment_buttons = { $names }.
file_comment_two_players = Esta tabla y las dos siguientes son para dos jugadores a la vez.
file_comment_choices = Lo último elegido en fourfall, con tus modos, estrellas y entrenamiento. No lo borres.

## Rule sheets. The keys and words of a file stay as they are in every language.

sheet_unnamed = Mi { $base }
sheet_setting = { $label } { $value }
sheet_settings = { $first }, { $second }
sheet_file_heading = Una hoja de reglas de fourfall. Cambia lo que quieras, borra lo que no necesites y juégala con: fourfall play --rules FILE
sheet_file_key = { $help } Usa { $allowed }.
sheet_allowed_or = { $others } o { $last }
sheet_allowed_switch = true o false
sheet_allowed_range = de { $least } a { $most }
sheet_allowed_time = un tiempo de { $least } a { $most }
sheet_allowed_numbers = hasta { $longest } números, ninguno mayor que { $highest }
sheet_allowed_pieces = hasta { $most } de las letras { $letters }
sheet_allowed_board = hasta { $rows } filas de { $width } celdas, ninguna llena
sheet_allowed_shapes = una de las letras IOTSZJLFENHPQYRUVW por forma, y hasta 5 celdas dentro de 5 por 5
sheet_allowed_text = hasta { $longest } caracteres
sheet_error_line = línea { $line }: { $fault }
sheet_error_too_long = supera el límite de 64 KiB
sheet_error_syntax = no tiene la forma clave = valor; revisa comillas y corchetes
sheet_error_table = una hoja no tiene secciones ni tablas; escribe cada clave en su propia línea
sheet_error_no_base = falta la base; añade una línea como base = "marathon"
sheet_error_unknown_key = no existe la clave '{ $key }'; ¿quizá { $nearest }?
sheet_error_repeated = { $key } se define dos veces
sheet_error_value = { $key } es '{ $value }'; usa { $allowed }
sheet_error_no_effect = { $key } no hace nada si { $other } es '{ $value }'
sheet_error_too_large = el pozo es muy pequeño para la pieza { $piece }
sheet_error_odd_width = las piezas de tamaño doble necesitan un ancho par
sheet_error_never_locks = ninguna pieza se fijaría; permite la caída dura, o cambia el fijado o la gravedad
sheet_error_goal_past_limit = un límite acabaría la partida antes de poder llegar a la meta
sheet_error_unused_shape = { $piece } tiene forma, pero no está entre las piezas
sheet_section_well = Pozo
sheet_section_pieces = Piezas
sheet_section_moves = Control
sheet_section_speed = Ritmo
sheet_section_sight = Vista
sheet_section_start = Inicio
sheet_section_scoring = Puntos
sheet_section_attack = Ataque
sheet_section_garbage = Basura
sheet_section_goals = Metas

## Each key of a sheet: its label, and its help, which is also its comment in a printed sheet

sheet_key_width = Ancho
sheet_key_width_help = Las columnas del pozo.
sheet_key_height = Altura
sheet_key_height_help = Las filas dentro del marco del pozo.
sheet_key_hidden_rows = Filas encima
sheet_key_hidden_rows_help = Las filas libres sobre el marco, donde salen las piezas. Más arriba hay un tope.
sheet_key_headroom = Filas encima visibles
sheet_key_headroom_help = Cuántas filas sobre el marco se dibujan.
sheet_key_clearing = Limpieza
sheet_key_clearing_help = Tras una limpieza normal bajan las filas de arriba. En cascada, lo que queda de cada pieza cae por separado y puede limpiar más.
sheet_key_top_out = Desborde
sheet_key_top_out_help = Block-out: la pieza sale dentro de la pila. Lock-out añade fijarla entera sobre el marco, y fila tope, que la pila llegue a él. Solape espera a que se fije.
sheet_key_clutch = Clutch
sheet_key_clutch_help = Justo después de limpiar, una pieza sin espacio para salir sube hasta caber.
sheet_key_endless = Sin fin
sheet_key_endless_help = Un desborde vacía el pozo y la partida sigue.
sheet_key_piece_set = Repertorio
sheet_key_piece_set_help = Las formas, y cómo salen y giran. En un repertorio de siete, las letras F E N H P Q Y R U V W son pentominós.
sheet_key_shapes = Tus formas
sheet_key_shapes_help = Cada una es una letra y sus filas, como U=X.X/XXX. Sustituye la forma de esa letra y se reparte.
sheet_key_pieces = Piezas en juego
sheet_key_pieces_help = Las letras que reparte el generador.
sheet_key_piece_size = Tamaño pieza
sheet_key_piece_size_help = Una pieza de tamaño doble se mueve de dos en dos columnas, y dos filas cuentan como una línea.
sheet_key_randomizer = Generador
sheet_key_randomizer_help = La bolsa da cada pieza una vez, y uniforme sortea cada una. Los demás son los de Mono, Retro y Grado.
sheet_key_previews = Siguientes
sheet_key_previews_help = Cuántas piezas se ven por adelantado.
sheet_key_hold = Reserva
sheet_key_hold_help = Si se puede apartar una pieza para después.
sheet_key_hard_drop = Caída dura
sheet_key_hard_drop_help = Si se puede soltar y fijar una pieza de golpe.
sheet_key_turns = Giros
sheet_key_turns_help = Hacia dónde giran las dos teclas de giro.
sheet_key_half_turn = Media vuelta
sheet_key_half_turn_help = Si una tecla gira la pieza 180 grados.
sheet_key_kicks = Kicks
sheet_key_kicks_help = Adónde puede mover la pieza un giro bloqueado. Simple prueba a los lados y abajo. Espejo sirve para toda forma.
sheet_key_clock = Reloj
sheet_key_clock_help = El reloj moderno usa tu manejo. Los otros dos usan los frames, la gravedad y el DAS de las máquinas antiguas.
sheet_key_levels = Niveles
sheet_key_levels_help = Qué hace subir el nivel, si es que sube.
sheet_key_start_level = Nivel inicial
sheet_key_start_level_help = En el nivel 0 no hay gravedad, y las líneas no suben el nivel.
sheet_key_top_level = Nivel máximo
sheet_key_top_level_help = El nivel no pasa de aquí.
sheet_key_level_lines = Líneas por nivel
sheet_key_level_lines_help = Las líneas para subir un nivel.
sheet_key_first_level_time = El primer nivel dura
sheet_key_first_level_time_help = El tiempo hasta la primera subida de nivel.
sheet_key_level_time = Cada nivel dura
sheet_key_level_time_help = El tiempo entre una subida y otra.
sheet_key_gravity = Gravedad
sheet_key_gravity_help = Lo que tarda una pieza en caer una fila. También puede seguir al nivel, o a los puntos como en Arcade.
sheet_key_gravity_growth = Alza de gravedad %
sheet_key_gravity_growth_help = El porcentaje en que cada nivel acorta el tiempo por fila.
sheet_key_spawn_fall = Caer al salir
sheet_key_spawn_fall_help = Si la pieza cae una fila al aparecer.
sheet_key_lock = Fijado
sheet_key_lock_help = Mover reinicia la espera un número limitado o infinito de veces, o nunca (paso). Manual espera una caída dura. Los demás no tienen espera.
sheet_key_lock_delay = Espera fijado
sheet_key_lock_delay_help = Cuánto puede reposar una pieza antes de fijarse. Baja tras el nivel 15.
sheet_key_lock_resets = Prórrogas
sheet_key_lock_resets_help = Cuántas veces mover reinicia la espera, por cada fila nueva.
sheet_key_entry_delay = Espera salida
sheet_key_entry_delay_help = La espera antes de cada pieza.
sheet_key_clear_delay = Espera línea
sheet_key_clear_delay_help = La espera al limpiar filas llenas.
sheet_key_ghost = Sombra
sheet_key_ghost_help = Si se puede mostrar dónde caería la pieza.
sheet_key_ghost_until_level = Sombra hasta nivel
sheet_key_ghost_until_level_help = Desde este nivel no hay sombra.
sheet_key_blocks = Bloques
sheet_key_blocks_help = Las piezas pueden desvanecerse u ocultarse al fijarse. La basura sigue a la vista, y al final se muestra todo.
sheet_key_fade_time = Visible por
sheet_key_fade_time_help = Cuánto tarda una pieza fijada en desaparecer.
sheet_key_board = Pila inicial
sheet_key_board_help = Filas desde arriba, unidas con /, como X.../XX.. en un pozo de cuatro. En Práctica puedes dibujar una y enviarla como puzle.
sheet_key_queue = Cola fija
sheet_key_queue_help = Las letras de las primeras piezas.
sheet_key_after_queue = Tras la cola
sheet_key_after_queue_help = Al agotarse la cola fija, sigue el generador, se repite la cola o acaba la partida.
sheet_key_held = Reserva inicial
sheet_key_held_help = La letra de la pieza que empieza en reserva.
sheet_key_spins = Spins
sheet_key_spins_help = Qué piezas hacen spin. Con todas, girar una pieza hasta donde no pueda moverse es un mini.
sheet_key_only_spins = Solo spins
sheet_key_only_spins_help = Limpiar sin spin acaba la partida.
sheet_key_scoring = Puntos
sheet_key_scoring_help = Cómo se cuentan los puntos. Rachas es como en Minimal, y plano ignora el nivel. Cambiarlo repone los puntos.
sheet_key_line_points = Puntos línea
sheet_key_line_points_help = Los puntos por una línea, dos, etc. El último número vale para más.
sheet_key_mini_points = Puntos mini
sheet_key_mini_points_help = Los puntos por un mini spin sin líneas, con una, etc.
sheet_key_spin_points = Puntos spin
sheet_key_spin_points_help = Los puntos por un spin completo sin líneas, con una, etc.
sheet_key_all_clear_points = Puntos all clear
sheet_key_all_clear_points_help = Los puntos extra por vaciar el pozo con una línea, dos, etc.
sheet_key_combo_points = Puntos combo
sheet_key_combo_points_help = Los puntos extra por cada paso de un combo.
sheet_key_lock_points = Puntos pieza
sheet_key_lock_points_help = Los puntos por colocar una pieza.
sheet_key_bump_cost = Pena choque
sheet_key_bump_cost_help = Los puntos que resta chocar con la pared o la pila.
sheet_key_attack = Ataque
sheet_key_attack_help = Estándar es el ataque de Versus, y con carga, el de Liga. En cadena es el antiguo de Liga. Cambiarlo repone las filas.
sheet_key_versus = Versus
sheet_key_versus_help = Si es un juego para dos, en el que los ataques van al otro lado.
sheet_key_line_attack = Ataque línea
sheet_key_line_attack_help = Las filas enviadas por una línea, dos, etc. El último número vale para más.
sheet_key_mini_attack = Ataque mini
sheet_key_mini_attack_help = Las filas enviadas por un mini spin con una línea, dos, etc.
sheet_key_spin_attack = Ataque spin
sheet_key_spin_attack_help = Las filas enviadas por un spin completo con una línea, dos, etc.
sheet_key_combo_attack = Ataque combo
sheet_key_combo_attack_help = Las filas extra en cada paso de un combo, desde la primera limpieza.
sheet_key_back_to_back_attack = Back-to-back
sheet_key_back_to_back_attack_help = Las filas extra por back-to-back. En cadena, crecen mientras dure.
sheet_key_all_clear_attack = Ataque all clear
sheet_key_all_clear_attack_help = Las filas por vaciar el pozo. Con el ataque estándar sustituyen a las de la limpieza.
sheet_key_surge_from = Oleada desde
sheet_key_surge_from_help = La cuenta de back-to-back en que empieza una oleada. Se envía al romperlo.
sheet_key_surge_rows = Filas oleada
sheet_key_surge_rows_help = Las filas de una oleada al empezar. Cada paso más añade una.
sheet_key_garbage_bonus = Extra por basura
sheet_key_garbage_bonus_help = Las filas extra cuando un spin o un quad limpia basura.
sheet_key_opener_pieces = Piezas apertura
sheet_key_opener_pieces_help = Durante estas piezas, tus ataques cancelan el doble si recibes más de lo que has enviado.
sheet_key_attack_rise = Alza de ataque %
sheet_key_attack_rise_help = El porcentaje en que crecen los ataques por minuto, si la partida se alarga.
sheet_key_attack_rises_after = Alza de ataque tras
sheet_key_attack_rises_after_help = Cuándo empiezan a crecer los ataques.
sheet_key_garbage_start = Al empezar
sheet_key_garbage_start_help = Las filas de basura con que empieza la partida.
sheet_key_garbage_kept = Mínimo
sheet_key_garbage_kept_help = Tras cada limpieza, la basura se repone hasta estas filas.
sheet_key_garbage_every = Una fila cada
sheet_key_garbage_every_help = El tiempo entre las filas que suben solas.
sheet_key_garbage_speed_up = Aceleración %
sheet_key_garbage_speed_up_help = El porcentaje en que cada una de esas filas acorta la espera de la siguiente.
sheet_key_messiness = Desorden %
sheet_key_messiness_help = La probabilidad de que el hueco cambie de columna de una fila a otra.
sheet_key_backfire = Rebote %
sheet_key_backfire_help = El porcentaje de tu ataque que vuelve a ti.
sheet_key_attack_messiness = Desorden de ataque %
sheet_key_attack_messiness_help = La probabilidad de que el hueco se mueva entre dos filas de un ataque.
sheet_key_garbage_delay = Espera ataque
sheet_key_garbage_delay_help = Cuánto espera un ataque antes de poder subir.
sheet_key_garbage_cap = Tope ataque
sheet_key_garbage_cap_help = El máximo de filas de ataque que suben tras una pieza.
sheet_key_goal_lines = Líneas
sheet_key_goal_lines_help = Las líneas por limpiar.
sheet_key_goal_garbage = Basura
sheet_key_goal_garbage_help = Las filas de basura por limpiar. Si nada más las aporta, se mantienen hasta diez en el pozo.
sheet_key_goal_score = Puntos
sheet_key_goal_score_help = Los puntos por alcanzar.
sheet_key_goal_time = Aguante
sheet_key_goal_time_help = El tiempo por aguantar.
sheet_key_goal_pieces = Piezas
sheet_key_goal_pieces_help = Las piezas por colocar.
sheet_key_goal_spins = Spins
sheet_key_goal_spins_help = Los spins por hacer; cada uno debe limpiar una línea.
sheet_key_goal_combo = Combo
sheet_key_goal_combo_help = El combo por alcanzar. La segunda limpieza seguida es un combo de 1.
sheet_key_goal_all_clears = All clears
sheet_key_goal_all_clears_help = Cuántas veces vaciar el pozo.
sheet_key_goal_level = Nivel
sheet_key_goal_level_help = El nivel por alcanzar.
sheet_key_goals_needed = Metas exigidas
sheet_key_goals_needed_help = Si se gana al lograr todas las metas o solo alguna.
sheet_key_time_limit = Tiempo límite
sheet_key_time_limit_help = La partida acaba a este tiempo. Una meta pendiente queda fallida.
sheet_key_piece_limit = Tope de piezas
sheet_key_piece_limit_help = La partida acaba tras estas piezas.
sheet_key_line_limit = Tope líneas
sheet_key_line_limit_help = La partida acaba tras estas líneas.
sheet_key_ranked_by = Ordenar por
sheet_key_ranked_by_help = Qué hace mejor una partida que otra. Por meta, es el tiempo en lograrla o, si no, los puntos.

## The words that a sheet's keys take, as the editor shows them

sheet_word_standard = estándar
sheet_word_pentomino = pentominó
sheet_word_cascade = cascada
sheet_word_arcade = arcade
sheet_word_pastel = pastel
sheet_word_mono = mono
sheet_word_retro = retro
sheet_word_grade = grado
sheet_word_normal = normal
sheet_word_double = doble
sheet_word_bag = bolsa
sheet_word_uniform = uniforme
sheet_word_flat_then_bag = plana, luego bolsa
sheet_word_reroll = resorteo
sheet_word_history = historial
sheet_word_random = al azar
sheet_word_repeat = repetir
sheet_word_end = fin
sheet_word_srs = SRS
sheet_word_srs_plus = SRS+
sheet_word_simple = simple
sheet_word_mirrored = espejo
sheet_word_none = no
sheet_word_modern = moderno
sheet_word_fixed = fijo
sheet_word_lines = líneas
sheet_word_time = tiempo
sheet_word_limited = limitado
sheet_word_infinite = infinito
sheet_word_step = paso
sheet_word_manual = manual
sheet_word_touch = toque
sheet_word_gravity = gravedad
sheet_word_soft_drop = caída suave
sheet_word_plain = normal
sheet_word_lock_out = lock-out
sheet_word_block_out = block-out
sheet_word_top_row = fila tope
sheet_word_overlap = solape
sheet_word_visible = visibles
sheet_word_fading = fugaces
sheet_word_invisible = invisibles
sheet_word_t = T
sheet_word_all = todas
sheet_word_runs = rachas
sheet_word_flat = plano
sheet_word_charging = con carga
sheet_word_chaining = en cadena
sheet_word_any = una
sheet_word_both = ambos
sheet_word_clockwise = horario
sheet_word_counter_clockwise = antihorario
sheet_word_goal = meta
sheet_word_score = puntos
sheet_word_survival = aguante
sheet_word_levels = niveles
sheet_word_instant = inmediata

## Saved games

library_replay_missing = Esa repetición ya no existe
library_game_taken_by_copy = Esa partida ya no existe, o la retomó otra copia de fourfall
library_game_ended_in_tab = Esa partida terminó en otra pestaña
library_cannot_open = Error al abrir { $name }: { $cause }
library_cannot_discard = Error al abandonar la partida: { $cause }
library_cannot_delete = Error al borrar: { $cause }
library_cannot_export = Error al exportar: { $cause }
library_cannot_import = Error al importar: { $cause }
library_cannot_back_up = Error al respaldar: { $cause }
library_saved_at_last = Ya se puede guardar, y todo está guardado.
library_exported = Se exportó a { $path }
library_no_backup = No hay respaldos en { $folder }. Si está en otro lugar, ejecuta: fourfall import FILE
library_set_aside = { $name } se apartó en la carpeta damaged: { $cause }
library_salvaged = { $name } está dañado y se apartó en la carpeta damaged. Se conserva lo que se pudo leer de esa partida
library_left_alone = { $name } no se tocó: { $cause }
library_unusable_files =
    { $count ->
        [one] No se pudo usar { $count } archivo. { $details }
       *[other] No se pudieron usar { $count } archivos. { $details }
    }
library_sentences = { $first }. { $second }

## A browser's storage

library_storage_blocked = El almacenamiento del navegador está bloqueado: todo se pierde al cerrar la página. Puedes jugar y exportar un respaldo en Ajustes.
library_games_given_up = El navegador no tiene espacio: se borraron las partidas más antiguas ({ $count }). Tus récords siguen.
library_name_in_memory =
    { $refusal ->
        [full] Tu nombre solo dura hasta cerrar la página: el almacenamiento del navegador está lleno.
        [failed] Tu nombre solo dura hasta cerrar la página: el almacenamiento del navegador falló.
       *[blocked] Tu nombre solo dura hasta cerrar la página: el almacenamiento del navegador está bloqueado.
    }
library_browser_refused =
    { $refusal ->
        [full] No funcionó: el almacenamiento del navegador está lleno.
        [failed] No funcionó: el almacenamiento del navegador falló.
       *[blocked] No funcionó: el almacenamiento del navegador está bloqueado.
    }

## What an import came to

library_imported =
    { $count ->
        [one] { $count } partida importada
       *[other] { $count } partidas importadas
    }
library_import_known = ya tenías { $count }
library_import_unreadable = { $count } con daños o de una versión posterior
library_import_faulty_settings = su settings.toml tiene un error; sigues con el tuyo
library_statements = { $first }; { $second }

## Why a file cannot be read or written. Each follows a colon.

library_cause_full = el navegador no tiene espacio
library_cause_blocked = el navegador no permite guardar datos
library_cause_failed = el navegador falló al guardar
library_cause_too_much_to_back_up = tus partidas superan los 256 MiB de un respaldo; exporta las repeticiones más largas y bórralas en Récords o, en un PC, copia la carpeta de datos
library_cause_settings_too_long = supera el límite de 1 MiB
library_cause_not_utf8 = se perdería parte del texto; guárdalo como UTF-8
library_cause_read_only = es de solo lectura
library_cause_name_taken = ese nombre es de un archivo que no es un respaldo; elige otro
library_cause_not_a_backup = no es un respaldo de fourfall
library_cause_backup_too_long = supera el límite de 256 MiB
library_cause_backup_damaged = está incompleto o alterado
library_cause_backup_newer = es de una versión posterior de fourfall; actualiza esta
library_unreadable_folder = Error al leer la carpeta { $folder }: { $cause }
library_unreadable = No se puede leer: { $cause }
library_unreadable_file = { $name }: No se puede leer: { $cause }

## The coach: parts that several sentences share

coach_part_count =
    { $count ->
        [1] una
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
       *[other] { $count }
    }
coach_part_wanted_count =
    { $wanted ->
        [1] una
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
       *[other] { $wanted }
    }
coach_part_clear =
    { $clear ->
        [single] una línea
        [double] dos líneas
        [triple] tres líneas
        [quad] un quad
        [t_spin] un T-spin
        [t_spin_single] un T-spin simple
        [t_spin_double] un T-spin doble
        [t_spin_triple] un T-spin triple
        [mini] un mini T-spin
        [mini_single] un mini T-spin simple
        [mini_double] un mini T-spin doble
        [mini_triple] un mini T-spin triple
       *[none] cero líneas
    }
coach_part_other_clear =
    { $other_clear ->
        [single] una línea
        [double] dos líneas
        [triple] tres líneas
        [quad] un quad
        [t_spin] un T-spin
        [t_spin_single] un T-spin simple
        [t_spin_double] un T-spin doble
        [t_spin_triple] un T-spin triple
        [mini] un mini T-spin
        [mini_single] un mini T-spin simple
        [mini_double] un mini T-spin doble
        [mini_triple] un mini T-spin triple
       *[none] cero líneas
    }

## The review: titles of findings

coach_reason_topped_out = Desborde
coach_reason_blocked_well = Pozo bloqueado
coach_reason_spoiled_spin = Spin arruinado
coach_reason_buried_gap = Próximo hueco tapado
coach_reason_covered_hole = Agujero creado
coach_reason_missed_quad = Quad perdido
coach_reason_no_place_for_next = Sin lugar para la pieza siguiente
coach_reason_second_well = Un segundo pozo
coach_reason_missed_all_clear = All clear perdido
coach_reason_wasted_t = T malgastada
coach_reason_ignored_garbage = Basura sin cancelar
coach_reason_broke_back_to_back = Back-to-back roto
coach_reason_burned = Líneas quemadas
coach_reason_missed_set_up = Gran limpieza perdida
coach_reason_missed_dig = Basura sin cavar
coach_reason_dropped_combo = Combo cortado
coach_reason_rough = Pila irregular
coach_reason_weaker = Había un lugar mejor
coach_reason_pause = Duda
coach_reason_finesse = Pulsaciones de más

## The review: what went wrong with a placement, and what was better

coach_finding_spins =
    { coach_part_flaw }; { coach_part_better_piece } podía hacer un spin de { $lines ->
        [1] una línea
        [2] dos líneas
        [3] tres líneas
       *[other] { $lines } líneas
    }
coach_finding_clears = { coach_part_flaw }; { coach_part_better_piece } habría hecho { coach_part_clear }
coach_finding_fits =
    { coach_part_flaw }; { coach_part_better_piece } { $orientation ->
        [upright] cabía de pie
        [flat] cabía acostada
       *[square] cabía
    } { coach_part_location }{ $contrast ->
        [under_overhang] , bajo el saliente
        [turned_other_way] , girada al revés
        [lower] , más abajo
        [higher] , más arriba
       *[none] { "" }
    }
coach_finding_sets_up = { $finding }, preparando { coach_part_clear }
coach_finding_pause = Pausa de { $seconds } s en una pieza, cuando lo habitual era { $usual } s
coach_part_flaw =
    { $flaw ->
        [topped_out] Desborde
        [blocked_well]
            { $availability ->
                [in_hold] Pozo bloqueado con una I en reserva
                [next] Pozo bloqueado justo antes de una I
               *[later] Pozo bloqueado
            }
        [spoiled_spin]
            { $count ->
                [3]
                    { $availability ->
                        [in_hold] T-spin triple arruinado con una T en reserva
                        [next] T-spin triple arruinado justo antes de una T
                       *[later] T-spin triple arruinado
                    }
               *[2]
                    { $availability ->
                        [in_hold] T-spin doble arruinado con una T en reserva
                        [next] T-spin doble arruinado justo antes de una T
                       *[later] T-spin doble arruinado
                    }
            }
        [buried_gap] Quedó tapado el próximo hueco de la basura
        [buried_gap_printed] Quedó tapado el próximo hueco de la basura
        [missed_quad] I gastada con un quad listo
        [no_place_for_next] No quedó buen lugar para la { $flaw_piece } que venía
        [second_well] Se abrió otro pozo, de { coach_part_count } filas
        [missed_all_clear]
            { $count ->
                [one] Se escapó un all clear
               *[other] Se escapó un all clear en { coach_part_count } piezas
            }
        [wasted_t]
            { $count ->
                [3] T malgastada con un T-spin triple listo
               *[2] T malgastada con un T-spin doble listo
            }
        [ignored_garbage] Ninguna línea con { coach_part_count } filas de basura en camino
        [broke_back_to_back] Back-to-back roto con una limpieza normal
        [burned]
            { $count ->
                [one] Una línea quemada
               *[other] Se quemaron { coach_part_count } líneas
            }
        [missed_set_up]
            { $count ->
                [one] Se podía hacer { coach_part_other_clear }
               *[other] Se podía hacer { coach_part_other_clear } en { coach_part_count } piezas
            }
        [missed_dig] Se perdió una ocasión de cavar
        [dropped_combo] Combo cortado
        [rough] La pila quedó irregular
        [weaker] Quedaron menos opciones para las piezas siguientes
       *[covered_hole]
            { $count ->
                [one] Quedó un agujero
               *[other] Quedaron tapadas { coach_part_count } celdas vacías
            }
    }
coach_part_better_piece =
    { $source ->
        [hold] con la reserva, la { $piece }
       *[in_play] la { $piece }
    }
coach_part_location =
    { $location ->
        [left] { coach_part_distance } a la izquierda
        [right] { coach_part_distance } a la derecha
        [one_column] en la columna { $first }
        [two_columns] en las columnas { $first } y { $last }
       *[more_columns] en las columnas { $first } a { $last }
    }
coach_part_distance =
    { $distance ->
        [1] una columna
        [2] dos columnas
        [3] tres columnas
        [4] cuatro columnas
        [5] cinco columnas
        [6] seis columnas
        [7] siete columnas
        [8] ocho columnas
        [9] nueve columnas
       *[other] { $distance } columnas
    }

## Finesse

coach_extra_presses =
    { $used ->
        [1] Una pulsación
        [2] Dos pulsaciones
        [3] Tres pulsaciones
        [4] Cuatro pulsaciones
        [5] Cinco pulsaciones
        [6] Seis pulsaciones
        [7] Siete pulsaciones
        [8] Ocho pulsaciones
        [9] Nueve pulsaciones
       *[other] { $used_digits } pulsaciones
    }{ $count ->
        [0] , y no hacía falta ninguna
       *[other] , y bastaba con { coach_part_count }
    }: { $presses }
coach_off_target = Fuera del objetivo. Se llega así: { $presses }
coach_press_list = { $list }, { $next }
coach_press_none = solo soltar
coach_press_clockwise = giro horario
coach_press_counter_clockwise = giro antihorario
coach_press_half_turn = media vuelta
coach_press_tap_left = toque izq.
coach_press_tap_right = toque der.
coach_press_slide_left = mantén izq.
coach_press_slide_right = mantén der.
coach_press_soft_drop = caída suave

## The lesson's steps

coach_lesson_hard_drop = Suelta la pieza en el hueco. Una fila llena se limpia.
coach_lesson_shift = Mueve la pieza a la izquierda, sobre la silueta, y suéltala.
coach_lesson_slide_to_wall = Mantén pulsada la derecha y la pieza se desliza hasta la pared.
coach_lesson_turn_clockwise = Gira la pieza en sentido horario para que encaje.
coach_lesson_turn_counter_clockwise = También gira hacia el otro lado.
coach_lesson_tuck = Baja la pieza al suelo, deslízala bajo el saliente y suéltala.
coach_lesson_hold = Reserva esta pieza. Pon la siguiente de pie en el hueco: cuatro filas son un quad.

## Why a fumen cannot be read or written

coach_fumen_missing = eso no es un fumen; pega un texto o un enlace completo que contenga v115@
coach_fumen_version = es un fumen de la versión { $version }; guárdalo de nuevo en un editor para tener uno con v115@
coach_fumen_character = el fumen contiene { $character }, que ningún fumen lleva; cópialo de nuevo
coach_fumen_cut_short = el fumen se corta en la página { $page }; cópialo entero
coach_fumen_too_many_cells = el fumen está dañado en la página { $page }: al tablero le sobran celdas
coach_fumen_unknown_colour = el fumen está dañado en la página { $page }: una celda tiene un color no válido
coach_fumen_piece_outside = el fumen está dañado en la página { $page }: la pieza está fuera del tablero
coach_fumen_too_long = el fumen supera el límite de un millón de bytes o 10 000 páginas
coach_fumen_too_high = la pila mide { $rows } filas, y en un fumen caben { $most }

## Puzzles: difficulties, goals and failures

coach_difficulty_beginner = Inicial
coach_difficulty_easy = Fácil
coach_difficulty_medium = Medio
coach_difficulty_hard = Duro
coach_goal_lines =
    { $count ->
        [one] Limpia una línea.
       *[other] Limpia { coach_part_count } líneas.
    }
coach_goal_clear = Haz { coach_part_clear }.
coach_goal_clear_twice = Haz { coach_part_clear }, dos veces.
coach_goal_two_clears = Haz { coach_part_clear } y { coach_part_other_clear }.
coach_goal_combo =
    { $count ->
        [one] Limpia líneas con una pieza.
       *[other] Limpia líneas con { coach_part_count } piezas seguidas.
    }
coach_goal_perfect_clear = Vacía el pozo: un all clear.
coach_failure_topped_out = La pila llegó arriba.
coach_failure_no_lines = No limpiaste ninguna línea.
coach_failure_too_few_lines =
    { $count ->
        [one] Limpiaste una línea, no { coach_part_wanted_count }.
       *[other] Limpiaste { coach_part_count } líneas, no { coach_part_wanted_count }.
    }
coach_failure_combo_too_short =
    { $count ->
        [one] Limpiaste con una sola pieza, no con { coach_part_wanted_count } seguidas.
       *[other] Limpiaste con { coach_part_count } piezas seguidas, no con { coach_part_wanted_count }.
    }
coach_failure_no_perfect_clear = Se acabaron las piezas antes de vaciar el pozo.
coach_failure_wrong_clear = Hiciste { coach_part_clear }, no { coach_part_other_clear }.
coach_failure_missing_clear = Se acabaron las piezas sin hacer { coach_part_clear }.

## Titles and hints of the beginner puzzles

coach_puzzle_wall_kick_title = Un kick en la pared
coach_puzzle_wall_kick_hint = Baja la T, llévala a la pared y gírala en sentido horario. El kick la mete en el hueco.
coach_puzzle_hook_title = El gancho
coach_puzzle_hook_hint = Pon la L vertical, con el pie hacia arriba.
coach_puzzle_tuck_title = Bajo el saliente
coach_puzzle_tuck_hint = Una pieza aún se desliza tras posarse. Baja la primera O con caída suave y ve a la izquierda.
coach_puzzle_first_quad_title = Primer quad
coach_puzzle_first_quad_hint = Deja libre la columna derecha para la I.
coach_puzzle_save_the_i_title = Guarda la I
coach_puzzle_save_the_i_hint = La I llegó muy pronto. Resérvala.
coach_puzzle_first_t_spin_title = Primer T-spin
coach_puzzle_first_t_spin_hint = Apunta la T a la derecha, bájala a la ranura y haz otro giro horario.
coach_puzzle_clean_sweep_title = Todo limpio
coach_puzzle_clean_sweep_hint = La segunda J va como la primera, pero al revés.
coach_puzzle_first_combo_title = Tres seguidas
coach_puzzle_first_combo_hint = Cada pieza debe limpiar una línea. No hay que girar ninguna.

## Titles and hints of the easy puzzles

coach_puzzle_t_spin_single_title = Por el otro lado
coach_puzzle_t_spin_single_hint = El techo está a la derecha: la T entra apuntando a la izquierda.
coach_puzzle_mini_title = Un mini
coach_puzzle_mini_hint = Posa la T acostada contra la pared, y solo entonces gírala.
coach_puzzle_s_twist_title = El giro de S
coach_puzzle_s_twist_hint = Haz un giro horario, baja la S y haz otro giro horario.
coach_puzzle_z_twist_title = El giro de Z
coach_puzzle_z_twist_hint = Es el espejo del giro de S: antihorario las dos veces.
coach_puzzle_j_twist_title = El giro de J
coach_puzzle_j_twist_hint = Pon la J de pie a la izquierda de la abertura y gírala cuando se pose.
coach_puzzle_raise_the_roof_title = Pon el techo
coach_puzzle_raise_the_roof_hint = Un spin necesita techo. Deja que la O asome sobre un extremo de la ranura.
coach_puzzle_one_piece_slot_title = Ranura de una pieza
coach_puzzle_one_piece_slot_hint = Acostada a la izquierda, la S hace de pared y techo.
coach_puzzle_spadework_title = Pico y pala
coach_puzzle_spadework_hint = Pon la S de pie en el primer hueco. Al limpiar, destapa el de la J.
coach_puzzle_two_row_sweep_title = La última pieza
coach_puzzle_two_row_sweep_hint = Acuesta la I sobre el lomo de la J. La L entra girando desde la pared.

## Titles and hints of the medium puzzles

coach_puzzle_l_keyhole_title = La cerradura
coach_puzzle_l_keyhole_hint = Mete el lado largo de la L en la cerradura, con el pie a la izquierda, y haz un giro horario.
coach_puzzle_i_twist_title = El giro de I
coach_puzzle_i_twist_hint = Con un giro antihorario, pon la I de pie a la izquierda del foso, y deshaz el giro en el fondo.
coach_puzzle_t_spin_triple_title = El T-spin triple
coach_puzzle_t_spin_triple_hint = Desliza la T acostada bajo el techo y haz un giro horario. El kick la baja dos filas.
coach_puzzle_l_triple_title = El triple de L
coach_puzzle_l_triple_hint = El kick del T-spin triple también sirve para la L.
coach_puzzle_z_triple_title = El triple de Z
coach_puzzle_z_triple_hint = Desliza la Z acostada bajo el techo y haz un giro antihorario.
coach_puzzle_triple_roof_title = Techo para un triple
coach_puzzle_triple_roof_hint = El techo debe dejar una fila libre sobre la ranura.
coach_puzzle_back_to_back_title = Back-to-back
coach_puzzle_back_to_back_hint = El spin abre el pozo. ¿Qué pieza va primero?
coach_puzzle_patient_t_title = La T paciente
coach_puzzle_patient_t_hint = Reserva la T. La I es el techo, y la L llena la fila.
coach_puzzle_four_wide_title = 4-wide
coach_puzzle_four_wide_hint = Limpia una línea con cada pieza y deja lugar para la siguiente. La I va acostada.
coach_puzzle_three_to_go_title = Faltan tres
coach_puzzle_three_to_go_hint = Pon la I de pie a la izquierda. La S va al final, con un giro.

## Titles and hints of the hard puzzles

coach_puzzle_double_then_triple_title = Doble y luego triple
coach_puzzle_double_then_triple_hint = Baja por la pared izquierda apuntando a la derecha y repite el giro antihorario. La primera T puede bajar una vez más.
coach_puzzle_triple_then_double_title = Triple y luego doble
coach_puzzle_triple_then_double_hint = El techo del triple sirve para el doble. Entre ambos, la L llena la fila.
coach_puzzle_from_scratch_title = Desde cero
coach_puzzle_from_scratch_hint = La T apuntará abajo en la columna 6. Su techo es la Z, de pie sobre la J.
coach_puzzle_narrow_the_slot_title = Estrecha la ranura
coach_puzzle_narrow_the_slot_hint = Gasta la primera T apuntando abajo y deja espacio para deslizar la segunda.
coach_puzzle_seven_in_a_row_title = Siete seguidas
coach_puzzle_seven_in_a_row_hint = Empieza con la T apuntando abajo y deja la S en reserva hasta el final.
coach_puzzle_four_to_go_title = Faltan cuatro
coach_puzzle_four_to_go_hint = Reserva la L y empieza con la O en la esquina. La Z va al final.
coach_puzzle_five_to_go_title = Faltan cinco
coach_puzzle_five_to_go_hint = Pon la I de pie en la pared y acuesta la L a su lado.
coach_puzzle_six_to_go_title = Faltan seis
coach_puzzle_six_to_go_hint = Acuesta la J en la esquina y mete la S al lado con un giro.

## The journey

star_beat_rival = Vence a tu rival
star_first_to_lines = Llega antes a { $count } líneas
star_first_to_score = Llega antes a { $count } puntos
star_lines = Limpia { $count } líneas
star_garbage = Limpia { $count } filas grises
star_score = Suma { $count } puntos
star_level = Llega al nivel { $level }
star_last_seconds = Aguanta { $count } segundos
star_spins =
    { $count ->
        [one] Limpia líneas con { $count } spin
       *[other] Limpia líneas con { $count } spins
    }
star_combo = Logra un combo de { $count }
star_chain = Desata una cadena de { $count }
star_all_clears =
    { $count ->
        [one] Vacía el pozo
        [2] Vacía el pozo dos veces
       *[other] Vacía el pozo { $count } veces
    }
star_at_once =
    { $times ->
        [one] Haz { $lines } líneas a la vez
        [2] Haz { $lines } líneas a la vez, 2 veces
       *[other] Haz { $lines } líneas juntas, { $times } veces
    }
star_attack = Ataca con { $count } filas
star_within_pieces = Acaba en { $count } piezas o menos
star_within_seconds = Acaba en { $count } s o menos
star_no_singles = Nunca limpies una sola línea
chapter_1_name = Primera luz
stage_sunrise_title = Amanecer
stage_sunrise_hint = Llena una fila de pared a pared y se limpia. Suelta el primer cuadrado directo en el hueco.
stage_keyholes_title = Cerraduras
stage_keyholes_hint = Las tres primeras piezas encajan en un hueco cada una. Gíralas hasta que la silueta coincida y suéltalas.
stage_pebbles_title = Piedritas
stage_pebbles_hint = Piezas pequeñas en un pozo pequeño. Mantén la pila plana y nunca tapes un hueco.
stage_four_at_once_title = Cuatro a la vez
stage_four_at_once_hint = Pon de pie la pieza larga y suéltala en el hueco. Deja libre esa columna para la próxima.
stage_pastel_title = Mañana pastel
stage_pastel_hint = Un clásico, con las siete piezas. No hay reserva, y la pieza se fija poco después de posarse.
stage_hare_title = Liebre dormilona
stage_hare_hint = Tu primera rival no tiene prisa. Limpia diez líneas antes que la liebre.
chapter_2_name = Bosque denso
stage_squirrel_title = La ardilla
stage_squirrel_hint = La pieza larga llega muy pronto. Guárdala en la reserva, llena el hueco cuadrado y luego recupérala.
stage_dig_in_title = A cavar
stage_dig_in_hint = Cada fila gris tiene un hueco. Llena el de arriba sin tapar el siguiente. Las piezas pequeñas cavan bien.
stage_hollow_trunk_title = Tronco hueco
stage_hollow_trunk_hint = Solo cuatro columnas. Limpia una línea con una pieza tras otra y tendrás un combo.
stage_cascade_title = Derrumbe
stage_cascade_hint = Un clásico: al limpiar, los bloques caen en los huecos y pueden limpiar más. Sin reserva ni caída dura.
stage_giants_title = Pinos gigantes
stage_giants_hint = Las piezas enormes llenan rápido el pozo. Acuéstalas y limpia líneas pronto.
stage_fox_title = El zorro
stage_fox_hint = Gana al zorro en puntos. Cada pieza da 50; las limpiezas grandes dan mucho más y le envían filas grises.
chapter_3_name = Alta mar
stage_rising_tide_title = Sube la marea
stage_rising_tide_hint = Cada pocos segundos sube una fila gris. No tapes su hueco y saca el agua.
stage_sea_caves_title = Cuevas marinas
stage_sea_caves_hint = Pulsa abajo para llevar un cuadrado al suelo, y luego deslízalo de lado dentro de la cueva.
stage_waves_title = Olas
stage_waves_hint = Llegan zigzags. Ponlos de pie y apila cada uno sobre los de su tipo. Las piezas largas arreglan errores.
stage_minimal_title = Barco de papel
stage_minimal_hint = Un clásico sin reserva y con solo la pieza siguiente a la vista. Deja lugar para lo que venga.
stage_horizon_title = El horizonte
stage_horizon_hint = Un mar ancho y poco hondo. Mantén izquierda o derecha y la pieza se desliza hasta el final.
stage_shark_title = El tiburón
stage_shark_hint = Ahora cada limpieza envía filas grises. Lleva la pila del tiburón hasta arriba para ganar.
chapter_4_name = Dunas
stage_pyramid_title = La pirámide
stage_pyramid_hint = Llena las dos laderas y la pirámide bajará fila a fila. Los zigzags van bien en los escalones.
stage_twist_title = El giro
stage_twist_hint = Suelta el cuadrado en el hueco izquierdo. Apunta la T a la derecha, bájala junto al techo y gírala.
stage_mirage_title = Espejismo
stage_mirage_hint = Los bloques se desvanecen. Construye plano, para tener poco que recordar, y confía en la silueta.
stage_roof_title = Pon un techo
stage_roof_hint = Pon el cuadrado sobre una esquina de la ranura y mete la T debajo con un giro. Luego, construye la tuya.
stage_mono_title = Piedras viejas
stage_mono_hint = Un clásico sin pieza siguiente a la vista, reserva ni caída dura. Pulsa abajo para acelerar la pieza.
stage_sphinx_title = La esfinge
stage_sphinx_hint = Aquí los T-spins pegan muy fuerte, y la esfinge no los conoce. Hay una ranura lista para tu primera T.
chapter_5_name = Urbe nocturna
stage_arcade_title = Arcade de neón
stage_arcade_hint = Un clásico: chocar con una pared o un bloque cuesta un punto. Sin reserva, caída dura ni pieza siguiente.
stage_skyline_title = Rascacielos
stage_skyline_hint = Llena las calles entre las torres. Mira las piezas que vienen y guarda la adecuada para cada calle.
stage_rush_hour_title = Hora de tráfico
stage_rush_hour_hint = Cada tres líneas, las piezas caen más rápido. Mantén la pila baja para ganar tiempo.
stage_back_alley_title = El callejón
stage_back_alley_hint = Las paredes ya están hechas. Suelta cada pieza en el callejón para que limpie una línea y sigue el combo.
stage_power_cut_title = Apagón
stage_power_cut_hint = Sin silueta ni piezas a la vista. Cuenta las columnas y ten una pieza útil en reserva.
stage_cat_title = Gato callejero
stage_cat_hint = Aquí los combos pegan fuerte. Apila junto a un hueco de dos o tres de ancho y limpia pieza tras pieza.
chapter_6_name = Nevada
stage_fresh_snow_title = Nieve fresca
stage_fresh_snow_hint = No dejes ni un bloque: un all clear. Tres piezas pueden llenar dos filas, y dos iguales suelen encajar.
stage_avalanche_title = Avalancha
stage_avalanche_hint = Limpia la fila de arriba y caerá la nieve suelta. Lo que cae puede llenar más filas: una cadena.
stage_snowflakes_title = Copos de nieve
stage_snowflakes_hint = Estas piezas tienen cinco celdas. La larga puede limpiar cinco líneas a la vez.
stage_black_ice_title = Hielo negro
stage_black_ice_hint = Las piezas caen al instante y luego resbalan. Mantén alto el centro para que bajen a cualquier lado.
stage_descent_title = El descenso
stage_descent_hint = Empiezas casi arriba. Mantén la calma, haz cualquier línea que puedas y ve bajando.
stage_yeti_title = El yeti
stage_yeti_hint = El yeti lanza ataques grandes y lentos. Limpia líneas mientras brille la barra de tu pozo y se derretirán.
chapter_7_name = Aurora boreal
stage_ribbons_title = Cintas
stage_ribbons_hint = Limpia cuatro a la vez, una y otra vez, sin limpiezas pequeñas en medio. Así valen un 50% más.
stage_corkscrew_title = Sacacorchos
stage_corkscrew_hint = Llena antes el hueco derecho. Baja la T acostada, deslízala a la izquierda bajo el techo y da un giro horario.
stage_ghost_lights_title = Fuegos fatuos
stage_ghost_lights_hint = Los bloques desaparecen enseguida. Imagina la cima de la pila y guíate por la silueta.
stage_dancers_title = Bailarinas
stage_dancers_hint = Aquí toda pieza puede hacer spin. Gírala hasta donde no pueda moverse y limpia una línea con ella.
stage_echo_title = Eco
stage_echo_hint = Tus ataques vuelven como filas grises. Haz una limpieza grande tras otra para cancelarlos.
stage_wolf_title = El lobo
stage_wolf_hint = Los spins y los quads seguidos cargan una oleada. Tu próxima limpieza normal la desata.
chapter_8_name = Órbita
stage_weightless_title = Sin gravedad
stage_weightless_hint = Nada cae, pero solo tienes 60 piezas. Los T-spins y los quads son lo que más rinde por pieza.
stage_asteroids_title = Asteroides
stage_asteroids_hint = Hay rocas en tu camino. Rodéalas, pasa por debajo y úsalas en tus líneas.
stage_visitors_title = Visitantes
stage_visitors_hint = Aterrizaron formas extrañas. Da espacio a las grandes y llena los huecos con las diminutas.
stage_countdown_title = Cuenta atrás
stage_countdown_hint = Cuarenta líneas en tres minutos. Elige cada lugar mientras aún cae la pieza anterior.
stage_re_entry_title = Reentrada
stage_re_entry_hint = Las piezas aceleran mientras sube el suelo. Aprovecha cada línea y aguanta dos minutos.
stage_machine_title = La máquina
stage_machine_hint = Se sabe todos tus trucos. Mantén la pila baja y el ataque listo, y golpea cuando la suya esté alta.
today_dig_no_hold_title = Cava 18 filas sin reserva
today_narrow_title = Dos minutos en 5 columnas
today_giant_pieces_title = 50 líneas, piezas gigantes
today_flood_title = Cava 24 filas, y suben más
today_chains_title = Dos minutos de cadenas
today_fading_title = 30 líneas, bloques fugaces
today_eighty_pieces_title = Máximos puntos en 80 piezas
today_five_cells_title = 30 líneas con pentominós
today_no_previews_title = 30 líneas sin siguientes
today_tiny_pieces_title = Dos minutos de minipiezas
today_ice_title = 30 líneas sobre hielo
today_one_way_title = 30 líneas, solo giro horario
today_speeding_title = Más rápido cada tres líneas

## Modes

mode_marathon_name = Maratón
mode_marathon_summary = Acelera cada diez líneas
mode_sprint_name = Sprint
mode_sprint_summary = 40 líneas contra el reloj
mode_lines_summary = { $lines } líneas contra el reloj
mode_ultra_name = Ultra
mode_ultra_summary = Suma puntos en dos minutos
mode_challenge_name = Desafío
mode_challenge_summary = Suma puntos en diez minutos
mode_dig_name = Cavar
mode_dig_summary = Atraviesa rápido la basura
mode_master_name = Maestro
mode_master_summary = Las piezas se fijan al tocar
mode_pentomino_name = Pentominó
mode_pentomino_summary = Cinco celdas, 18 formas
mode_zen_name = Zen
mode_zen_summary = Sin gravedad ni derrota
mode_cascade_name = Cascada
mode_cascade_summary = Piedras que caen en cadena
mode_arcade_name = Arcade
mode_arcade_summary = Cada choque resta un punto
mode_pastel_name = Pastel
mode_pastel_summary = Tonos suaves, punto por línea
mode_minimal_name = Minimal
mode_minimal_summary = Claro, sobrio, rachas de quads
mode_mono_name = Mono
mode_mono_summary = Negro y gris, sin siguiente
mode_retro_name = Retro
mode_retro_summary = Reglas de consola de 1989
mode_grade_name = Grado
mode_grade_summary = Reglas de arcade de 1998
mode_versus_name = Versus
mode_versus_summary = Limpiar ataca al otro lado
mode_league_name = Liga
mode_league_summary = Combos que multiplican y oleadas
mode_four_wide_name = 4-wide
mode_four_wide_summary = Combos en un pozo estrecho
mode_invisible_name = Invisible
mode_invisible_summary = La pila se desvanece
mode_big_name = Maxi
mode_big_summary = Piezas de tamaño doble
mode_survival_name = Aguante
mode_survival_summary = Resiste la basura que sube
mode_backfire_name = Rebote
mode_backfire_summary = Tus ataques vuelven a ti
mode_spins_only_name = Solo spins
mode_spins_only_summary = Solo vale limpiar con spin

## The computer's levels, from the weakest

level_novice_name = Novato
level_novice_summary = Lento e inseguro, deja agujeros
level_casual_name = Casual
level_casual_summary = Va sin prisa y limpia una o dos líneas
level_steady_name = Estable
level_steady_summary = Prevé una pieza y prepara quads
level_keen_name = Ágil
level_keen_summary = Un quad tras otro, a una pieza por segundo
level_skilled_name = Hábil
level_skilled_summary = Domina tucks, T-spins y combos
level_expert_name = Experto
level_expert_summary = Prevé cuatro piezas y malgasta pocas
level_master_name = Maestro
level_master_summary = Ve todas las siguientes, con manos de campeón
level_machine_name = Máquina
level_machine_summary = Más veloz que toda mano

## Why another program forfeits

bot_malformed = envió una línea ajena al protocolo de bots: { $error }
bot_queue_too_long = envió una línea ajena al protocolo de bots: una cola tiene hasta { $pieces } piezas
bot_start_too_large = envió una línea ajena al protocolo de bots: un inicio tiene hasta { $rows } filas y { $pieces } piezas
bot_refused = rechazó las reglas: { $reason }
bot_timed_out =
    { $seconds ->
        [one] no respondió en { $seconds } segundo
       *[other] no respondió en { $seconds } segundos
    }
bot_no_move = no halló jugada
bot_illegal_move =
    { $rotation ->
       *[north] eligió una jugada ilegal: { $piece } Norte en ({ $x }, { $y })
        [east] eligió una jugada ilegal: { $piece } Este en ({ $x }, { $y })
        [south] eligió una jugada ilegal: { $piece } Sur en ({ $x }, { $y })
        [west] eligió una jugada ilegal: { $piece } Oeste en ({ $x }, { $y })
    }
bot_bad_command = no es un comando: está vacío o tiene comillas sin cerrar
bot_not_started = no se pudo iniciar: { $error }
bot_ended = terminó ({ $status })
bot_closed = cerró su salida
bot_not_reading = dejó de leer su entrada
bot_line_too_long = envió una línea de más de { $bytes } bytes
bot_unreadable = no se pudo leer: { $error }

## Why there is no sound

no_sound_no_server = El juego sigue sin sonido: no se encontró un servidor PulseAudio o PipeWire
no_sound_no_device = El juego sigue sin sonido: no hay dispositivo de audio
no_sound_no_web_audio = El juego sigue sin sonido: este navegador no tiene Web Audio
no_sound_would_not_open = El juego sigue sin sonido: no se pudo abrir el dispositivo de audio
no_sound_lost = El juego sigue sin sonido: se perdió el dispositivo de audio

## Why a replay or an unfinished game cannot be opened

replay_error_empty = repetición no válida: está vacía
replay_error_other_file = repetición no válida: es otro tipo de archivo
replay_error_cut_short = repetición no válida: está incompleta
replay_error_format_zero = repetición no válida: está dañada: no existe el formato 0
replay_error_bad_checksum = repetición no válida: está incompleta o alterada: falla su suma de control
replay_error_altered_journal = repetición no válida: está alterada: falla una suma de control
replay_error_trailing_bytes = repetición no válida: sigue después de su final
replay_error_malformed = repetición no válida: su contenido está mal formado
replay_error_out_of_range = repetición no válida: tiene un valor fuera de rango
replay_error_unknown_input = repetición no válida: tiene una acción desconocida
replay_error_bad_name = repetición no válida: un nombre es demasiado largo o no es texto simple
replay_error_too_large = repetición no válida: supera el límite de 8 MiB
replay_error_journal_too_large = repetición no válida: supera el límite de 48 MiB
replay_error_too_long = repetición no válida: supera el límite de 30 días o un millón de piezas
replay_error_too_many_inputs = repetición no válida: supera el límite de 4 millones de acciones
replay_error_late_input = repetición no válida: hay una acción tras el límite de 30 días
replay_error_wrong_result = repetición no válida: sus acciones no dan el resultado que declara
replay_error_wrong_round = repetición no válida: sus acciones no dan los ataques o el veredicto que declara
replay_error_different_games = repetición no válida: sus lados no son un mismo versus
replay_error_different_ends = repetición no válida: sus lados no acaban a la vez
replay_error_no_verdict = repetición no válida: no tiene veredicto
replay_error_other = repetición no válida: { $error }
replay_error_newer_format = requiere un fourfall más nuevo, por el formato { $number }
replay_error_newer_rules = requiere un fourfall más nuevo, por la revisión { $number } de reglas
replay_error_newer_sheet = requiere un fourfall más nuevo, por su hoja de reglas
replay_error_newer_match = requiere un fourfall más nuevo, por su serie
replay_error_newer_import = requiere un fourfall más nuevo, por una partida importada
replay_error_newer_mode = requiere un fourfall más nuevo, por el modo { $name }
replay_error_newer_players =
    { $players ->
        [one] requiere un fourfall más nuevo, para { $players } jugador
       *[other] requiere un fourfall más nuevo, para { $players } jugadores
    }

## Online: names, room codes and addresses that are refused

online_name_control = Un nombre no admite caracteres de control
online_name_too_long =
    { $count ->
        [one] Un nombre tiene hasta { $count } carácter
       *[other] Un nombre tiene hasta { $count } caracteres
    }
online_name_blank = Un nombre necesita una letra o un dígito
online_name_checking = Consultando al servidor si { $name } está libre...
online_name_taken = El nombre { $name } ya está en uso. Elige otro o, si es tuyo, importa tu respaldo.
online_code_length =
    { $count ->
        [one] El código de sala tiene { $count } letra o dígito; escríbelo o pega su enlace
       *[other] El código de sala tiene { $count } letras y dígitos; escríbelo o pega su enlace
    }
online_code_character = Un código de sala nunca lleva { $character }; revísalo
online_address_host = La dirección del servidor no tiene host y puerto válidos; usa una como { $example }
online_address_scheme = La dirección del servidor no es http ni https; usa una como { $example }
online_address_path = La dirección del servidor tiene una ruta no válida en una URL; usa una como { $example }

## Online: why a request or a room failed

online_unreachable_timeout = no hay conexión con el servidor: no responde
online_unreachable_closed = no hay conexión con el servidor: la cortó
online_unreachable_busy = no hay conexión con el servidor: está saturado; prueba más tarde
online_unreachable_no_rooms = no hay conexión con el servidor: no tiene salas en esta dirección (HTTP { $status })
online_unreachable_proxy = no hay conexión con el servidor: { $variable } debe indicar un proxy HTTP
online_unreachable_unexplained = no hay conexión con el servidor: el intento falló
online_unreachable_system = no hay conexión con el servidor: { $error }
online_not_fourfall = la respuesta no es de un servidor fourfall; revisa la dirección
online_server_down = ningún servidor fourfall respondió (HTTP { $status }); prueba más tarde
online_wrong_address = ningún servidor fourfall respondió (HTTP { $status }); revisa la dirección
online_unknown_board = el servidor debe actualizarse para tener un ranking de este modo
online_refused_name_taken = el nombre { $name } es de otra persona; elige otro
online_refused_no_route = el servidor no admite esa llamada; actualízalo
online_refused_too_big = la repetición supera el límite de 1 MiB
online_refused_too_long = la partida supera el límite de 24 horas o 100 000 piezas
online_refused_too_slow = la repetición no llegó entera; reinténtalo
online_refused_custom = una partida a medida, con otras reglas, no es oficial
online_refused_set_up = una partida preparada, con tablero, cola o momento elegidos, no es oficial
online_refused_versus = una ronda contra un rival no es oficial
online_refused_other_daily = no es un reto diario de este servidor
online_refused_not_found = eso no existe en el servidor
online_refused_newer = hay que actualizar el servidor
online_refused_too_fast = esta dirección hizo demasiadas peticiones; prueba más tarde
online_refused_busy = el servidor está ocupado; prueba en breve
online_refused_fault = el servidor falló, y su registro dice por qué; prueba más tarde
online_room_left = saliste de la sala
online_room_not_fourfall = la respuesta no es de un servidor fourfall
online_room_out_of_sync = el juego y el servidor discrepan sobre la ronda; actualiza ambos
online_room_update_game = el juego usa la versión { $game } del protocolo y el servidor la { $server }; actualiza el juego
online_room_update_server = el juego usa la versión { $game } del protocolo y el servidor la { $server }; actualiza el servidor
online_room_rules_update_server = El servidor es muy antiguo para estas reglas. Elige Versus o pide que lo actualicen.
online_room_rules_update_game = Actualiza el juego para jugar con las reglas de esta sala
online_room_rules_too_long = Una sala admite hojas de hasta { $bytes } bytes. Acorta la cola de esta.

## Online: waiting for the server, and watching a leaderboard's games

online_try_again = Reintentar
online_daily_interrupted = El reto diario no empezó porque había otra cosa abierta.
online_replay_title = Repetición de { $name }: { $title }
online_played_by = Partida de { $name }

## Online: a backup's name, in the question whether to import it

online_import_games_and_name = Partidas y nombre
online_import_name = También incluye tu derecho al nombre { $name }. «Solo partidas» lo deja fuera.
online_import_other_name = Su nombre es { $name }, pero sigues siendo { $own }. Puedes cambiar a { $name } en «En línea», salvo si eliges «Solo partidas».
online_import_other_server = Su nombre, { $name }, solo vale en el servidor { $server }. «Solo partidas» lo deja fuera.

## Online: a game that was posted to a leaderboard

online_posted_below_best = Enviada al ranking ({ $board }). Tu récord está en el puesto { $place }
online_posted_among_games = Enviada al ranking ({ $board }), en el puesto { $place } de todas las partidas
online_posted_already = Esta partida ya se envió

## Online: a game that was not posted to a leaderboard

online_post_later = Tu partida se enviará luego, porque { $reason }
online_post_name_taken = { $reason }. Tu partida espera otro nombre, en «En línea».
online_post_needs_update = El servidor debe actualizarse para aceptar esta partida, que esperará hasta entonces.
online_post_refused = No se envió: { $reason }

## Online: a match won by forfeit

online_forfeit_left = { $loser } se fue
online_forfeit_stayed_away = { $loser } no volvió a tiempo
online_forfeit_dropped = { $loser } perdió la conexión demasiadas veces
online_forfeit_lagged = { $loser } se retrasó demasiado
online_forfeit_broke_rules = { $loser } envió jugadas que las reglas no permiten

## Online: why online.json cannot be read

online_accounts_damaged = está dañado ({ $detail }); repáralo o muévelo
online_accounts_newer = requiere un fourfall más nuevo, por el formato { $format }

## Drawn by both the window and the terminal

draw_hold = Reserva
draw_next = Siguen
draw_no_keys = nada
draw_review = Repaso
draw_review_remarks = Qué salió mal
draw_legend_played = jugada
draw_legend_better = mejor
review_clean = Nada que señalar. Fue un juego impecable.

## Drawn in the window

gui_piece_counts = Piezas
gui_remark_compact = { $piece } en { $time }: { $remark }
gui_inline_keys = { $action }: [{ $keys }]

## Spoken by a screen reader, in the window and the browser

gui_label_and_value = { $label }: { $value }
gui_figure = { $label } { $value }
gui_spoken_sequence = { $first }. { $second }
gui_stepper_less = { $label }: menos
gui_stepper_more = { $label }: más
gui_pause = Pausa
gui_countdown = Empieza en { $seconds }
gui_rounds_won = { $name }: lleva { $wins }
gui_record_row = { $name }, { $result }, { $age }
gui_review_working = El coach está repasando la partida
gui_remark_spoken = { $time }, { $piece }: { $remark }
gui_play_in_well = Jugar en este pozo
gui_remove_key = Quitar { $key } de { $control }
gui_brush = Pincel { $letter }

## Drawn in the terminal

tui_too_small = fourfall necesita una terminal de { $needed }. Esta es de { $actual }.
tui_too_small_for_two = Dos pozos de este juego piden una terminal más grande.
tui_pause = pausa
tui_score = Puntos
tui_clears = Líneas
tui_legend_harm = el daño

## Imported matches

imports_title = Series importadas
imports_open = Importadas
imports_match = { $first } contra { $second }
imports_score = { $first }–{ $second }
imports_score_and_age = { $score } · { $age }
imports_match_help = Las series importadas nunca son oficiales ni se envían. Se incluyen en tus respaldos.
imports_choose = Importar series
imports_choose_help = En TETR.IO, descarga la repetición de una serie. Luego elige aquí su archivo .ttrm o suéltalo en la página. Pueden ser varios a la vez.
imports_downloads = Importar de Descargas
imports_downloads_help = En TETR.IO, descarga la repetición de una serie. Esto toma todos los .ttrm de tu carpeta de descargas. También puedes soltarlos en la ventana.
imports_path = Importar archivo o carpeta
imports_path_help = Escribe la ruta de un archivo .ttrm o de una carpeta con varios.
imports_path_missing = Escribe una ruta.
imports_none_in = No hay archivos .ttrm en { $folder }
imports_you = Tú eres
imports_analyse = Analizar la serie
imports_analyse_help = El coach repasa todas las rondas, de ambos lados.
imports_you_help = Tu lado se muestra primero, y tus victorias se cuentan primero.
imports_you_nobody = nadie
imports_you_question = ¿Quién eres tú?
imports_you_text = Solo se pregunta una vez. Para cambiarlo, usa «Tú eres» bajo las rondas de cualquier serie.
imports_you_neither = Nadie
imports_delete = Borrar esta serie
imports_delete_question = ¿Borrar esta serie?
imports_delete_text = { $game } se quitará de esta lista. Su archivo de origen no se toca.
imports_missing = Esa serie ya no existe
imports_heading = Ronda { $round } · { $score } · { $time }
imports_inexact_name = { $name } (inexacta)
imports_match_title = Serie
imports_match_about = { $game }, { $score }. { $about }
imports_next_round = Ronda
imports_practise = Practicar
imports_round = Ronda { $round }
imports_round_won = { $name } ganó en { $time }
imports_kept =
    { $count ->
        [one] { $count } serie importada
       *[other] { $count } series importadas
    }
imports_known =
    { $count ->
        [one] Ya tienes esta serie
       *[other] Ya tienes estas { $count } series
    }
imports_round_inexact = { $result }, inexacta
imports_round_refused = sin jugar
imports_round_exact = Ambos lados se reprodujeron desde sus pulsaciones y coinciden con los totales del archivo.
imports_handling = Usar el manejo de { $name }
imports_handling_help = Copia DAS, ARR y lo demás a tus ajustes. Antes te los muestra.
imports_help = Ronda pasa a la siguiente, y Atrás vuelve a la lista. Practicar abre este momento para quien aparece primero.
hint_round = ronda
hint_practise = práctica
help_key_round = Ronda anterior, siguiente
figure_attack_per_minute = Ataque / min
figure_attack_per_minute_short = APM
figure_sent = Enviadas
figure_received = Recibidas
carried_title = ¿Usar este manejo?
carried_summary = { $name }: DAS { $das } ms, ARR { $arr } ms, corte DAS { $cut } ms, caída suave { $soft_drop }, seguro de caída { $guard } ms.
carried_soft_drop = Aquí la caída suave se mide distinto: el { $factor } de allí se convirtió a la misma velocidad.
carried_soft_drop_capped = Esa caída suave supera la más rápida de aquí, salvo la inmediata.
carried_das_cut = Aquí el corte DAS se aplica tras cada giro y pieza nueva, no solo en la pared.
carried_prefer_soft_drop = No se copió: priorizar la caída suave sobre el movimiento.
carried_buffering = No se copiaron tal cual: IRS e IHS. Aquí un solo ajuste cubre ambos, mientras mantengas la tecla.
carried_done = Tu manejo cambió. Puedes retocarlo en Ajustes.
ttrm_too_long = supera el límite de 64 MiB
ttrm_cut_short = está incompleto; descárgalo de nuevo
ttrm_foreign = no es una serie de TETR.IO
ttrm_solo = es una partida individual de TETR.IO (.ttr), y solo se abren series (.ttrm)
ttrm_older = está en un formato antiguo de TETR.IO, que no se puede abrir
ttrm_newer = usa la versión { $version } del formato de TETR.IO, que requiere un fourfall más nuevo
ttrm_malformed = está dañado en la línea { $line }, columna { $column }
ttrm_no_rounds = no tiene rondas
ttrm_too_many_rounds = supera el límite de { $most } rondas
ttrm_kept_damaged = serie no válida: está incompleta o alterada
ttrm_refused_option = La ronda { $round } no se puede reproducir: su opción { $name } es { $value }, y no se admite
ttrm_refused_players = La ronda { $round } no se puede reproducir: requiere dos jugadores y tiene { $count }
ttrm_refused_events = La ronda { $round } no se puede reproducir: tiene eventos dañados
ttrm_refused_length = La ronda { $round } no se puede reproducir: la serie superaría el límite de { $hours } horas
ttrm_differs = La ronda { $round } de { $name } no coincide con el archivo: { $detail }
ttrm_differs_pieces = piezas: { $played }, no { $stated }
ttrm_differs_lines = líneas: { $played }, no { $stated }
ttrm_differs_attack = ataque: { $played }, no { $stated }
ttrm_differs_sent = filas enviadas: { $played }, no { $stated }
ttrm_differs_received = filas recibidas: { $played }, no { $stated }
ttrm_differs_board = el tablero final es otro

## Goals of the rated puzzles

coach_goal_dig =
    { $count ->
        [one] Limpia una fila de basura.
       *[other] Limpia { $count } filas de basura.
    }
coach_goal_height = Sobrevive: baja la pila a { $count } filas.
coach_failure_perfect_clear_lost = Con las piezas que vienen ya no hay all clear.
coach_failure_too_little_dug = Cavaste { $count } de las { $wanted } filas.
coach_failure_too_high = La pila mide { $count } filas, y el máximo es { $wanted }.

## Training

cannot_search = No se pudieron cargar la CPU ni el coach. Revisa la conexión.
study_dealing = Barajando...
figure_opener = Apertura
card_computer_pace = { $speed } piezas/s, { $attack } ataque/min
level_matched = A mi nivel
level_matched_summary = Se adapta a tus victorias y derrotas.
level_matched_player = Sparring
option_computer_speed = Ritmo
option_speed_usual = normal
option_speed_value = { $speed }/s
option_puzzle_theme = Tema
option_dig_rows = Filas
card_rated = Puzles con rating
card_rated_summary = Más de mil, cada uno con su nivel
card_rated_about = Tu primer intento en cada uno mueve tu rating. El del puzle se estima por búsqueda, no con resultados de personas.
card_rated_rating = rating { $rating }
rated_first_try = { $goal } Este intento puntúa.
rated_missed = Cuenta como fallo: rating { $change }
rated_estimate = ~{ $rating }
rated_change = { $result } Rating { $change }.
daily_puzzle = Puzle diario
daily_puzzle_solved = resuelto
challenge_height = Altura
challenge_progress = { $done }/{ $total }
challenge_hint = Una solución empieza en la silueta.
challenge_watching = Una solución.
theme_any = Todos
theme_t_spin = T-spin
theme_all_clear = All clear
theme_dig = Cavar
theme_combo = Combo
theme_survive = Aguante
card_all_clears = All clears
card_all_clears_summary = Bolsas reales, con solución
card_all_clears_about = Vacía el pozo con las últimas piezas o con las diez. Una racha va de un all clear al siguiente.
card_all_clears_best = racha de { $count }
all_clears_text = Vacía el pozo sin pasar de cuatro filas. Se puede.
all_clears_run_title = Racha de all clears
all_clears_run = Racha
all_clears_in_a_row =
    { $count ->
        [one] ¡All clear! Ahora otro.
       *[other] ¡{ $count } all clears seguidos!
    }
practice_all_clear =
    { $count ->
        [one] Hay un all clear a una pieza. Pista muestra cómo.
       *[other] Hay un all clear a { $count } piezas. Pista muestra cómo.
    }
practice_all_clear_shown = Sigue las siluetas: { $count } más para el all clear.
garbage_title = Basura
garbage_text = Los ataques de cuatro filas esperan en la barra, y tus limpiezas los cancelan. El desorden es cuánto se mueve el hueco dentro de un ataque.
garbage_rate = Filas por minuto
garbage_messiness = Desorden { $percent }%
card_digging = Retos de cavar
card_digging_summary = Pocas piezas, contra el par
card_digging_about = No hay reloj. El par es lo que necesita el bot con las mismas piezas y basura. Solo un primer intento sin pistas puede ser récord.
card_digging_best = récord { $gap }
digging_text = Cava { $rows } filas con el mínimo de piezas.
digging_left = Faltan
digging_par = Par
digging_next = Otra basura
digging_under_par = Cavaste con { $pieces } piezas: ¡{ $count } bajo par!
digging_on_par = Cavaste con { $pieces } piezas: ¡justo el par!
digging_over_par = Cavaste con { $pieces } piezas: { $count } sobre par.
card_openers = Aperturas
card_openers_summary = Apréndelas y recuérdalas
card_openers_about = Construye cada una con bolsas reales. Las siluetas se borran según aprendes, y lo que fallas vuelve antes.
card_openers_due = { $count } hoy
openers_learn = Aprender otra
openers_review = Para hoy
openers_review_about = Primero lo que toca hoy, y luego algo nuevo. Sigue { $name }.
openers_about = { $about } Sale con el { $one_side }% de las primeras bolsas, y el { $either }% con su espejo.
openers_own_about = Una de las tuyas, de un fumen.
openers_damaged = No se puede leer su fumen.
openers_new = nueva
openers_level = { $level }/{ $top }
openers_due = { $level }/{ $top }, hoy
openers_in_days =
    { $days ->
        [one] { $level }/{ $top }, mañana
       *[other] { $level }/{ $top }, en { $days } días
    }
openers_add = Añadir fumen
openers_add_text = Pega un fumen que coloque una pieza por página, o que tenga dibujos con la pila en gris y las piezas nuevas en color.
openers_name = Nombra la apertura
openers_name_text = Irá al principio de tu lista.
openers_name_missing = Pon un nombre.
openers_full = Ya tienes { $count } aperturas propias. Borra una antes.
openers_delete = Borrar «{ $name }»
openers_this_bag = Esta bolsa
openers_no_bag = Una sola bolsa no basta para su primer dibujo. Se te darán piezas que sí sirvan.
openers_name_taken = Ya hay una apertura con ese nombre.
openers_delete_question = ¿Borrar esta apertura?
openers_delete_text = Se borrarán { $name } y tu progreso con ella.
openers_misses = Fallos
openers_other = Otra
openers_no_other = Esta bolsa no da otra apertura conocida
openers_also = Esta bolsa también da { $names }.
openers_list = { $first }, { $second }
openers_list_more = { $names } y { $count } más
openers_now_all_clear = Ahora vacía el pozo, como puedas.
openers_built = ¡Hecha! Está en el nivel { $level }; al subir, las siluetas se borran.
openers_built_with_help = Hecha. Volverá pronto.
opener_miss_elsewhere = La { $piece } no va ahí. Prueba otra vez.
opener_miss_order = La { $piece } va ahí, pero aún no. Prueba la reserva.
opener_miss_spin = La T debe entrar girando.
opener_miss_all_clear = Así ya no hay all clear. Prueba otra vez.
opener_error_pages = Tiene más de { $count } páginas.
opener_error_no_pieces = No coloca piezas ni tiene colores que formen piezas enteras.
opener_error_unbuildable = Sus piezas no se pueden poner ahí en ningún orden.
opener_tki_name = TKI
opener_tki_about = Un T-spin doble con la primera bolsa. Necesita una I temprana.
opener_perfect_clear_name = Apertura PC
opener_perfect_clear_about = Una caja y una cuña. La bolsa siguiente llena el hueco para un all clear.
opener_dt_cannon_name = Cañón DT
opener_dt_cannon_about = Dos bolsas forman un T-spin doble sobre un T-spin triple.
opener_mko_name = MKO
opener_mko_about = Reserva la T y techa la ranura con la segunda bolsa para un T-spin doble.
opener_albatross_name = Albatross
opener_albatross_about = Un T-spin doble en el aire, y un triple con la segunda bolsa.
opener_hachispin_name = Hachispin
opener_hachispin_about = Un T-spin simple con la primera bolsa, y un triple con la segunda.
opener_single_double_name = SDPC
opener_single_double_about = Simple, doble, all clear: dos T-spins y luego el pozo vacío.
opener_grace_name = Sistema Grace
opener_grace_about = Una caja de seis columnas con la T en reserva, y luego un all clear.
opener_gamushiro_name = Gamushiro
opener_gamushiro_about = Un T-spin triple con dos bolsas. Sirve cualquier primera bolsa.
opener_mountain_name = Mountain 2
opener_mountain_about = Un T-spin triple junto a una ladera. Sirve cualquier primera bolsa.
opener_honey_cup_name = Honey cup
opener_honey_cup_about = Un T-spin triple que deja buena forma para un all clear.
opener_stray_cannon_name = Stray cannon
opener_stray_cannon_about = Un T-spin triple en el centro, con una S o una Z en reserva.
opener_pancake_name = Pancake
opener_pancake_about = Un T-spin triple que usa toda la primera bolsa.
opener_mr_t_spin_name = Mr. T-Spin
opener_mr_t_spin_about = Un T-spin simple y luego un triple, con una torre en una pared.
opener_pelican_name = Pelican
opener_pelican_about = Un T-spin doble en el aire, y otro con la segunda bolsa.
opener_ajanba_name = Ajanba
opener_ajanba_about = Dos T-spins dobles en dos bolsas, a ras de suelo.
opener_mechanical_name = Mechanical
opener_mechanical_about = Un T-spin doble en el suelo, y otro junto a lo que deja.

## The analysis of a game

verdict_book = Teoría
verdict_best = Óptima
verdict_good = Buena
verdict_inaccuracy = Imprecisión
verdict_mistake = Error
verdict_blunder = Desastre
loss_rows = { $amount } filas
loss_pieces = { $amount } piezas
loss_points = { $amount } puntos
moment_all_clear = All clear
moment_all_clear_text = Pozo vaciado con un all clear
moment_clear =
    { $clear ->
        [t_spin_double] T-spin doble
        [t_spin_triple] T-spin triple
       *[quad] Quad
    }
moment_clear_text = Se hizo { coach_part_clear }, y el coach no vio nada mucho mejor
moment_clear_dug_text =
    Con { coach_part_clear } { $count ->
        [one] se cavó una fila
       *[other] se cavaron { coach_part_count } filas
    } de basura
moment_opener_text = Apertura de teoría en { coach_part_count } piezas: { $name }
suggestion_text =
    { $source ->
        [hold] Reserva, { $piece }
       *[in_play] { $piece }
    }{ $orientation ->
        [upright] { " " }de pie
        [flat] { " " }acostada
       *[square] { "" }
    } { $width ->
        [1] en columna { $first }
       *[other] en columnas { $first }–{ $last }
    }{ $payoff ->
        [all_clear] , para un all clear
        [now] , para { coach_part_other_clear }
        [later] , luego { coach_part_other_clear }
       *[none] { "" }
    }
habit_pauses = No te detengas
habit_burned_lines = Prepara quads
habit_unspun_ts = Haz más T-spins
habit_broken_back_to_backs = Cuida el back-to-back
habit_stacking_over_gap = No tapes el hueco
habit_covered_holes = Apila sin agujeros
habit_finesse = Ahorra pulsaciones
habit_part_times =
    { $count ->
        [2] dos veces
       *[other] { $count } veces
    }
habit_pauses_text = Te detuviste { habit_part_times }, mucho más de lo que sueles tardar por pieza.
habit_burned_lines_text = Quemaste { $count } de { $of } líneas en limpiezas pequeñas, con la pila baja y espacio para preparar un quad.
habit_unspun_ts_text = Colocaste { $count } de { $of } piezas T sin spin.
habit_broken_back_to_backs_text = Rompiste el back-to-back { habit_part_times }, teniendo una jugada mejor.
habit_stacking_over_gap_text = Tapaste el próximo hueco de la basura { habit_part_times }, teniendo un lugar mejor.
habit_covered_holes_text = Dejaste un agujero { habit_part_times }, teniendo un lugar mejor.
habit_finesse_text = Usaste pulsaciones de más en { $count } de { $of } piezas.
habit_with_loss = { $evidence } Costó cerca de { $loss }.
review_no_big_mistake = Ningún gran error, pero muchos pequeños. Analizar muestra el hábito.

## The analysis screen

analysis_open = Analizar
analysis_title = Análisis
analysis_help = El coach evaluó cada pieza según lo que podías ver en ese momento. Recorre la gráfica, mira una variante mejor o prueba tu propia jugada. Las pérdidas son estimadas.
analysis_round = Ronda { $round }
analysis_working = Analizando...
analysis_won = Ganada en { $time }
analysis_lost = Perdida en { $time }
analysis_accurate = precisión { $share }
analysis_turned = se decidió en { $time }
analysis_percent = { $share }%
analysis_tab_game = Juego
analysis_tab_figures = Cifras
analysis_tab_habits = Hábitos
analysis_tab_match = Serie
analysis_rounds = Rondas
analysis_round_ended =
    { $result ->
        [won] Ganada; rival: { $downfall }
       *[lost] Perdida: { $downfall }
    }
analysis_round_detail = { $time }, precisión { $accuracy }
analysis_round_detail_turned = { $time }, precisión { $accuracy }, vuelco en { $turned }
analysis_ended_it = Cómo acabó: { $name }
downfall_buried = alud de { $rows } filas en 10 s
downfall_own_stack = desborde con poca basura
downfall_no_top_out = se fue o llegó después
analysis_chance = Prob. de ganar
analysis_accuracy_graph = Precisión
analysis_bars = filas enviadas y recibidas
analysis_moments = Momentos
analysis_no_moments = Nada destacable.
analysis_accuracy = Precisión
analysis_attack_per_piece = Ataque/pieza
analysis_burned = Líneas quemadas
analysis_spun_ts = T con spin
analysis_dug = Cavadas
analysis_inaccuracies = Imprecisiones
analysis_mistakes = Errores
analysis_blunders = Desastres
analysis_place = Pieza { $number } de { $of }
analysis_verdict = { $verdict }, costó { $loss }
analysis_gain = +{ $loss }
analysis_less = −{ $loss }
analysis_now = Ahora
analysis_rival = Rival
analysis_previous_moment = Momento anterior
analysis_previous_piece = Pieza anterior
analysis_next_piece = Pieza sig.
analysis_next_moment = Momento sig.
analysis_retry = Corregir errores
analysis_try = Probar jugada
analysis_no_mistakes = No se hallaron errores que corregir.
analysis_this_game = Esta partida
analysis_recent_games =
    { $count ->
        [one] Últimas 4 semanas, { $count } partida
       *[other] Últimas 4 semanas, { $count } partidas
    }
analysis_no_habits = Ningún hábito costó mucho esta vez.
analysis_drill_finesse = Entrenar finesse
analysis_drill_digging = Ir a cavar
analysis_drill_spins = Entrenar T-spins
analysis_drill_stacking = Ir a apilar
hint_piece_by_piece = pieza
hint_moment = momento
hint_line = ver variante
help_key_piece_by_piece = Pieza anterior o siguiente
help_key_moment = Momento anterior o siguiente
help_key_line = Ver la variante siguiente
retry_text = Coloca esta pieza lo mejor que puedas, y el coach la evaluará.
retry_text_with_garbage =
    Coloca esta pieza lo mejor que puedas, con { $rows ->
        [one] una fila
       *[other] { $rows } filas
    } de basura en camino.
retry_place = { $number } de { $of }
retry_best = Tan buena como la mejor del coach.
retry_good = Buena jugada.
retry_next = Otro error
missed_title = Ocasiones perdidas
missed_text = { $goal } Era posible en una de tus partidas.
missed_none = ninguna
missed_later = { $count } en espera
missed_due = { $count } hoy
missed_done = Listo
missed_none_text = Cuando el coach halla una gran limpieza que dejaste pasar, vuelve aquí como puzle.

## The journey's map, and Today

journey_title = Viaje
journey_start = Empezar el viaje
journey_heading = Viaje · capítulo { $chapter } de { $chapters }
journey_stars = { $won } / { $all }
journey_reward = estilo nuevo: { $stars } estrellas
journey_help = Cada etapa enseña una idea y tiene tres estrellas. Gánala para avanzar; puedes saltarte una que no te guste. Las estrellas se acumulan entre intentos y abren estilos para los bloques.
home_journey =
    { $days ->
        [0] Viaje, { $stars } de 144 estrellas
       *[other] Viaje, y día { $days } de tu racha
    }
hint_stage = etapa
hint_chapter = capítulo
stage_number = Etapa { $number }
stage_closed = Antes gana { $stage }
stage_closed_text = Esta etapa aún no está abierta. Te toca { $stage }.
stage_help = { $hint } Las estrellas: { $first }; { $second }; { $third }.
stage_won = ¡Bien hecho!
stage_missed = Esta vez no
stage_stars = { $count } de 3 estrellas
stage_best_stars = Tu récord aquí: { $count } de 3 estrellas
stage_continue = Continuar
stage_to_map = Mapa
stage_spoken = { $title }, { $count } de 3 estrellas
star_spoken_won = { $goal }: hecho
star_took_pieces = usaste { $count }
star_took_time = en { $time }
star_needs_win = hay que ganar
star_new = nueva
star_won_before = ya ganada
skin_opened = Tus estrellas abrieron el estilo { $skin }. Elígelo en Ajustes, en Imagen.
today_title = Hoy
today_with_streak =
    { $days ->
        [0] Hoy
        [one] Hoy · día 1
       *[other] Hoy · { $days } días seguidos
    }
today_server_game = El reto diario del servidor
today_puzzle_waits = Falta resolver el puzle
today_all_done = Todo hecho. Hasta mañana.
today_text = Reto diario: { $game }. El reto y el puzle son iguales para todos. Juega uno de los dos para mantener tu racha; se perdona un día sin jugar.
today_game = Jugar el reto diario
today_game_done = Reto diario: jugado
today_puzzle = Resolver el puzle diario
today_puzzle_done = Puzle diario: resuelto
today_offline = Jugar sin red

## Calm results

calm_praise = Qué salió bien
calm_tip = Algo para probar
praise_all_clears =
    { $count ->
        [one] Vaciaste todo el pozo
       *[other] Vaciaste todo el pozo { $count } veces
    }
praise_spins =
    { $count ->
        [one] Limpiaste con un spin
       *[other] Limpiaste con un spin { $count } veces
    }
praise_quads =
    { $count ->
        [one] Limpiaste cuatro líneas a la vez
       *[other] Limpiaste cuatro líneas de golpe { $count } veces
    }
praise_chain = Desataste una cadena de { $count } limpiezas
praise_combo = Limpiaste con { $count } piezas seguidas
praise_level = Llegaste al nivel { $level }
praise_dug =
    { $count ->
        [one] Cavaste una fila gris
       *[other] Cavaste { $count } filas grises
    }
praise_lines =
    { $count ->
        [one] Limpiaste una línea
       *[other] Limpiaste { $count } líneas
    }
praise_pieces =
    { $count ->
        [one] Colocaste una pieza
       *[other] Colocaste { $count } piezas
    }
tip_fill_rows = Reparte las piezas de pared a pared. Una fila desaparece cuando no tiene huecos.
tip_holes = Antes de soltar, busca un lugar donde la pieza no deje celdas vacías debajo.
tip_gap = No tapes el hueco de la fila gris de arriba, para que la pieza siguiente pueda llenarlo.
tip_quads = Deja libre una columna a un lado y llénala con la pieza larga: cuatro líneas a la vez dan más puntos.
tip_spins = Deja un hueco en forma de T bajo un saliente y mete la T girando. Vale más que una limpieza normal del mismo tamaño.
tip_look_ahead = Mientras cae una pieza, mira la siguiente y elige su lugar.
tip_presses = Mantén izquierda o derecha para llevar la pieza a la pared. Es más rápido que dar toques.
tip_at_once = Apila dejando un hueco estrecho y llénalo al final. Así se van varias líneas juntas.
tip_few_pieces = Cada hueco tapado cuesta piezas de más. Ve sin prisa y no dejes ninguno.
tip_all_clear = Mantén la pila baja y nivelada, para que la última pieza no deje nada.
tip_combo = Apila alto junto a un hueco estrecho y luego limpia una línea con cada pieza.
tip_chain = Deja bloques apoyados sobre un hueco. Al limpiar la línea de abajo, caen y lo llenan.
tip_flat = Mantén la pila baja y casi plana, para que cada pieza tenga su lugar.
tip_well_played = No hubo errores graves. La próxima vez, prueba algo más rápido.

## Terms, each with what it means

terms_title = Léxico
terms_open = Ver un término
terms_explain = Explicar { $term }
term_hold = Reserva
term_hold_meaning = Un lugar para apartar una pieza. Al reservar de nuevo la recuperas, una vez por pieza.
term_next = Siguen
term_next_meaning = Las piezas que vienen tras esta, en orden.
term_ghost = Sombra
term_ghost_meaning = La copia tenue de tu pieza, que muestra dónde caería.
term_drops = Caída suave y dura
term_drops_meaning = La caída suave baja la pieza más rápido. La caída dura la lleva al fondo y la fija al instante.
term_lines = Líneas
term_lines_meaning = Una fila sin huecos se limpia y cuenta como una línea. Una, dos y tres a la vez son un simple, un doble y un triple.
term_level = Nivel
term_level_meaning = Sube al limpiar líneas. Las piezas caen más rápido y dan más puntos.
term_quad = Quad
term_quad_meaning = Cuatro líneas a la vez, con una pieza I de pie. Vale mucho más que cuatro líneas sueltas.
term_spin = T-spin
term_spin_meaning = Meter una T girando en un hueco al que no llegaría cayendo. Da muchos puntos y ataque. Un mini es una versión más débil.
term_combo = Combo
term_combo_meaning = Limpiar una línea con una pieza tras otra. La segunda limpieza seguida es un combo de 1.
term_back_to_back = Back-to-back
term_back_to_back_meaning = Quads o spins seguidos, sin limpiezas normales en medio. Así cada uno vale más.
term_all_clear = All clear
term_all_clear_meaning = Una limpieza que deja el pozo vacío; también se llama perfect clear o PC.
term_chain = Cadena
term_chain_meaning = En Cascada, las piedras que caen tras limpiar pueden llenar más filas. Cada nueva limpieza alarga la cadena.
term_garbage = Basura
term_garbage_meaning = Filas grises que suben desde el suelo, cada una con un hueco. Limpiarlas se llama cavar. Una barra junto al pozo muestra las que vienen.
term_attack = Ataque
term_attack_meaning = Las filas de basura que envías a un rival al limpiar. Antes cancelan las que vengan hacia ti.
term_attack_rate = Ataque / min
term_attack_rate_meaning = Las filas de ataque que generas por minuto, o APM.
term_surge = Oleada
term_surge_meaning = En Liga, un back-to-back largo acumula filas. La próxima limpieza normal las envía todas.
term_top_out = Desborde
term_top_out_meaning = Perder porque la pila llegó a lo alto del pozo.
term_speed = Piezas / s
term_speed_meaning = Cuántas piezas colocas por segundo, o PPS.
term_keys = Teclas/pieza
term_keys_meaning = Cuántas pulsaciones usas por pieza, en promedio. Con menos vas más rápido.
term_finesse = Finesse
term_finesse_meaning = Colocar cada pieza con las mínimas pulsaciones. Un fallo es una pieza que llevó más. El porcentaje es la parte sin fallos.
term_pace = Vs récord
term_pace_meaning = Cuánto vas por delante o por detrás de tu mejor partida en este punto.
term_quad_rate = % de quads
term_quad_rate_meaning = La parte de tus líneas que limpiaste con quads.
term_drought = Sequía de I
term_drought_meaning = Cuántas piezas han salido desde la última I.
term_grade = Grado
term_grade_meaning = En Grado, tu rango según los puntos: de 9 a 1, y luego de S1 a S9.
term_hole = Agujero
term_hole_meaning = Una celda vacía con un bloque encima. Su fila no se puede limpiar hasta destaparla.
term_well = Pozo
term_well_meaning = Todo el campo de juego. También, la columna que dejas libre para un quad.
term_burn = Quemar
term_burn_meaning = Hacer una limpieza pequeña que pudo ser parte de un quad o un spin.
term_opener = Apertura
term_opener_meaning = Una forma conocida de colocar las primeras piezas, que lleva a una gran limpieza.
term_accuracy = Precisión
term_accuracy_meaning = Cuánto se acercaron tus jugadas a las mejores del coach, de 0 a 100.
term_verdicts = Error, desastre
term_verdicts_meaning = Una imprecisión pierde un poco frente al consejo del coach; un error, más, y un desastre, mucho más. Una jugada de teoría es parte de una apertura.
term_chance = Prob. de ganar
term_chance_meaning = Una estimación según ambas pilas, la basura en camino y el ataque de cada lado hasta ahora.
term_bag = 7-bag
term_bag_meaning = Las piezas vienen en bolsas de siete, una de cada tipo, para que ninguna tarde mucho.
term_kick = Kick
term_kick_meaning = Si una pieza no tiene espacio para girar, se desplaza a un lugar cercano donde sí. SRS y SRS+ son dos tablas de esos empujones.
term_das = DAS y ARR
term_das_meaning = DAS es cuánto mantienes izquierda o derecha hasta que la pieza se desliza. ARR es lo que tarda luego por columna.
term_fumen = Fumen
term_fumen_meaning = Una línea de texto que contiene un tablero; se usa para compartir posiciones.
term_streak = Racha
term_streak_meaning = Los días en que jugaste el reto diario o resolviste el puzle diario. Faltar un día no la corta, pero dos seguidos sí.

## Trends

trends_title = Progreso
trends_help = Cada cifra es la media de tus últimas diez partidas analizadas, tras la de las diez anteriores. Una partida se analiza si te quedas en sus resultados o abres su análisis.
trends_measure = Medida
trends_mean = media de diez
trends_rivals = Rivales
trends_no_rivals = Aquí se cuentan las rondas que ganas y pierdes con cada rival.
hint_trends = progreso
hint_measure = medida
