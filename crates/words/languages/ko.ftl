### Korean. Translated by a language model; no native speaker has checked it.

# Sources opened: Jstris's ko/game.php (jezevec10/jstris-multilang), and search excerpts of hse30.tistory.com's guides and of Namuwiki's glossary (at dark.mir.pe).
#
# Sentences are in 합니다체, with 하세요 for instructions and 할까요 for questions.
#
# piece = 미노
# block = 블록
# well (the playing field) = 필드
# well (the column kept open) = 우물
# stack = 지형
# line, row = 줄
# column = 열
# hold = 홀드
# next, previews = 넥스트
# ghost = 고스트
# soft drop, hard drop = 소프트 드롭, 하드 드롭
# lock = 고정
# kick = 킥
# quad = 쿼드
# T-spin = T스핀
# combo = 콤보
# chain = 연쇄
# back-to-back = 백투백
# all clear, perfect clear = 퍼펙트 클리어 (퍼클 where room is short)
# garbage = 방해 줄
# cancel = 상쇄
# dig = 깎기
# burn = 줄 낭비
# hole = 구멍
# gap = 틈
# surge = 서지
# top out = 탑아웃
# opener = 오프너
# bag = 가방
# finesse = 피네스
# handling = 핸들링
# round, match = 라운드, 매치
# review = 복기
# leaderboard = 순위표
# rule sheet = 규칙 시트
# journey = 여정
# par = 기준

## The language

language_name = 한국어
thousands_separator = ,
setting_language = 언어
setting_language_help = 번역은 언어 모델이 했으며, 원어민의 검수를 거치지 않았습니다.
value_language_system = 시스템
cannot_load_language = 언어를 불러오지 못했습니다. 연결을 확인하세요. 계속 다시 시도합니다.

## The browser's page, before the game runs

page_needs_simd = fourfall에는 SIMD를 지원하는 WebAssembly가 필요합니다. 2023년 이후 브라우저는 지원합니다.
page_needs_web_gl = fourfall에는 WebGL이 필요한데, 이 브라우저에는 없거나 꺼져 있습니다.
page_not_loaded = fourfall을 불러오지 못했습니다: { $cause }. 연결을 확인하고 새로 고침하세요.
page_fault = fourfall에 오류가 생겼습니다. 새로 고침하면 게임을 이어 할 수 있습니다.
page_loading = 로딩 중
page_text_field = 입력란

## What commands print, if they are given --language. Their English must not change.

command_review_totals = 미노 { $pieces }, 쿼드 { $quads }, 실수 { $mistakes }, 피네스 { $finesse }
command_analysis_totals = 정확도 { $accuracy }%, 미노 { $pieces }, 부정확 { $inaccuracies }, 실수 { $mistakes }, 대실수 { $blunders }
command_piece = 미노 { $piece }
command_loss = { $text } ({ $loss } 손해)
command_habit = { $title }. { $text }
command_round = { $round }라운드, { $player }
command_round_inexact = { $round }라운드, { $player } (불일치)
command_no_games = 아직 끝낸 게임이 없습니다.
command_exported = 설정과 게임 { $digits }개를 내보냈습니다
command_imported_settings = { $games }, 내 설정 { $count }개 바뀜
command_match_imported = 가져옴: { $first } vs { $second }, { $wins }–{ $losses }
command_match_known = 이미 있음: { $first } vs { $second }, { $wins }–{ $losses }
command_submitted = { $name } 님의 기록(ID { $entry }): { $board } 순위표에 등록됨
command_submitted_ranked = { $name } 님의 기록(ID { $entry }): { $board } 순위표에 { $rank }위로 등록됨
command_solvable = { $percent }% ({ $solvable }/{ $of })
command_solvable_at = { $percent }% ({ $solvable }/{ $of }), --height { $height } 기준
command_solution = 풀이 { $number }: { $fumen }
command_more_solutions = 더 있습니다. --solutions N 옵션으로 출력하세요.

## Times and dates

time_seconds = { $seconds }초
time_days = { $days }일 { $rest }
age_unknown = 날짜 없음
age_now = 방금
age_minutes = { $minutes }분 전
age_hours = { $hours }시간 전
age_days = { $days }일 전

## Buttons that several screens have

button_back = 뒤로
button_close = 닫기
button_cancel = 취소
button_yes = 네
button_no = 아니요
button_menu = 메뉴
button_play = 플레이
button_open = 열기
button_create = 만들기
button_join = 참가
button_watch = 보기
button_spectate = 관전
button_use = 사용
button_paste = 붙이기
button_export = 내보내기
button_watch_replay = 리플레이 보기
button_picture = 이미지
button_save_picture = 이미지 저장
button_rematch = 재대결
button_next_round = 다음 라운드

## Keys and gamepad buttons, as a keycap shows them

key_space = Space
key_enter = Enter
key_escape = Esc
key_tab = Tab
key_backspace = Bksp
key_insert = Insert
key_delete = Delete
key_delete_short = Del
key_home = Home
key_end = End
key_page_up = PageUp
key_page_down = PageDown
key_shift = Shift
key_ctrl = Ctrl
key_numpad = Num{ $sign }
pad_up = 위
pad_down = 아래
pad_left = 왼쪽
pad_right = 오른쪽
pad_stick_up = 스틱 상
pad_stick_down = 스틱 하
pad_stick_left = 스틱 좌
pad_stick_right = 스틱 우
pad_south = 남쪽
pad_east = 동쪽
pad_west = 서쪽
pad_north = 북쪽
pad_left_bumper = LB
pad_right_bumper = RB
pad_left_trigger = LT
pad_right_trigger = RT
pad_select = Select
pad_start = Start
gamepad_connected = 게임패드 연결됨
mouse_play_started = 마우스 조작: 클릭은 드롭, 휠은 회전, 우클릭은 홀드

## What keys can be bound to

control_left = 왼쪽
control_right = 오른쪽
control_move = 이동
control_soft_drop = 소프트 드롭
control_soft_drop_to_rest = 끝까지 소프트 드롭
control_hard_drop = 하드 드롭
control_clockwise = 시계 방향
control_counter_clockwise = 반시계 방향
control_turn = 회전
control_half_turn = 180도 회전
control_hold = 홀드
control_pause = 일시정지
control_restart = 재시작
control_quit = 나가기
control_undo = 무르기
control_hint = 힌트
control_redo = 재실행
control_edit = 필드 편집
control_help = 도움말
control_ghost = 고스트
control_stripes = 줄무늬
control_grid = 격자
control_colour = 색상
control_music = 음악
control_effects = 효과음
switched_on = { $setting } 켬
switched_off = { $setting } 끔

## Touch

gesture_drag_sideways = 옆으로 끌기
gesture_drag_down = 아래로 끌기
gesture_flick_down = 아래로 튕기기
gesture_tap = 탭
gesture_tap_right = 오른쪽 탭
gesture_tap_left = 왼쪽 탭
gesture_two_fingers = 두 손가락
gesture_swipe_up = 위로 밀기
touch_button_hold = 홀드
touch_button_drop = 드롭

## The strip under a screen. Each follows a key, as in "Enter play".

hint_add = 추가
hint_back = 뒤로
hint_cancel = 취소
hint_change = 변경
hint_choose = 선택
hint_colour = 색상
hint_continue = 계속
hint_create = 만들기
hint_difficulty = 난이도
hint_done = 완료
hint_drop = 드롭
hint_extras = 기타
hint_fill = 채우기/비우기
hint_game = 게임
hint_garbage = 방해 줄
hint_grid = 격자
hint_help = 도움말
hint_hold = 홀드
hint_join = 참가
hint_leave = 나가기
hint_level = 레벨
hint_lines = 줄 수
hint_mode = 모드
hint_move = 이동
hint_open = 열기
hint_page = 페이지
hint_pause = 일시정지
hint_play = 플레이
hint_play_replay = 재생
hint_remark = 조언
hint_remove = 제거
hint_rounds = 라운드
hint_section = 분류
hint_set = 적용
hint_soft_drop = 소프트 드롭
hint_stop = 중단
hint_turn = 회전
hint_type = 입력
hint_watch = 보기

## Help

help_title = 도움말: { $subject }
help_title_mode = { $mode } 플레이 방법
help_about = { $summary }. { $about }
help_about_for_two = { $summary }. { $about } 짝지은 키 중 앞쪽이 플레이어 1의 키입니다.
help_no_releases = 이 터미널은 키를 떼는 것을 알리지 않아, 누르고 있으면 터미널의 반복 속도로 움직입니다. Shift+← 또는 Shift+→ 키로 벽까지 갑니다.
help_key_choose = 선택
help_key_mode = 모드
help_key_page = 페이지
help_key_remark = 조언
help_key_quit_by_pause = 정지 후 나가기
help_key_jump = 10초 뒤로, 앞으로
help_key_tenth = 10% 단위로 이동
help_key_ends = 처음으로, 끝으로

## The home screen

section_play = 플레이
section_classics = 클래식
section_variants = 변형
section_versus = 대전
section_train = 훈련
section_online = 온라인
home_strip_classics = 클래식 5종
home_strip_extras = 규칙을 더해 커스텀 게임으로
home_strip_options = 옵션
home_lesson = 처음이라면 1분 튜토리얼
home_invitation = { $code } 방 참가
home_continue = { $mode } 이어 하기: { $time }
home_continue_with_others = { $mode } 이어 하기: { $time } (+{ $others })
exit_question = fourfall을 끌까요?
exit_unsaved = 저장되지 않은 게임은 종료하면 사라집니다. fourfall은 켜져 있는 동안 계속 저장을 시도합니다. 설정에서 백업을 만들 수도 있습니다.
for_two_question = 조작 장치 하나로 시작할까요?
for_two_text = 터치로는 플레이어 1의 미노만 움직입니다. 플레이어 2는 키보드나 게임패드가 필요합니다.
unfinished_title = 진행 중인 게임
unfinished_game = { $game } · { $time }
unfinished_score = { $wins }–{ $losses }
unfinished_friend = { $game } 2인 · { $score }
unfinished_program = { $game } vs 프로그램 · { $score }
unfinished_computer = { $game } vs { $level } · { $score }
unfinished_help = 게임은 정지 상태로 열립니다. 없애려면 나가기에서 포기를 고르세요.
unfinished_none = 모두 다른 탭이나 창에서 이어졌습니다.
card_no_record = 기록 없음
card_level_beaten = { $level } 격파
card_puzzles_solved = { $solved }/{ $all } 해결
card_shelf = 내 모드
card_shelf_summary = 직접 만들거나 친구가 준 모드
card_shelf_about = 모드마다 최고 기록이 따로 남고, 레이스와 대전, 공유도 됩니다.
card_shelf_count = 모드 { $count }개
card_editor = 새 모드
card_editor_summary = 어떤 규칙이든 마음대로
card_editor_about = 필드, 미노, 속도, 방해 줄, 목표를 바꾸면서 바로 확인해 보세요.
card_computer = 컴퓨터
card_computer_summary = 초보부터 머신까지
card_computer_about = 줄을 지워 상대를 공격하고, 끝까지 버티면 이깁니다. 컴퓨터도 같은 정보를 보고 똑같이 키를 누릅니다.
card_friend = 친구
card_friend_summary = 둘이 나란히 앉아서
card_friend_about = 키보드를 나눠 쓰거나 게임패드를 쓰세요. 키와 핸들링은 각자 정합니다.
card_race = 레이스
card_race_summary = 친구와 같은 시드로 클래식 승부
card_race_about = 둘 다 같은 미노를 받고 공격은 없습니다. 기록으로 겨룹니다.
card_program = 프로그램
card_program_summary = 이 컴퓨터에 있는 봇과
card_program_about = Tetris Bot Protocol을 지원하는 프로그램과 대전합니다.
card_puzzles = 퍼즐
card_puzzles_summary = 첫 킥부터 퍼펙트 클리어까지
card_puzzles_about = 주어진 필드와 미노로 목표를 이루세요. 퍼즐마다 힌트와 풀이가 있습니다.
card_practice = 연습
card_practice_summary = 중력 없이, 무르기는 무제한
card_practice_about = 힌트를 보고, 미노를 고르고, 필드를 그리거나 Fumen을 붙여 넣으세요. 순위와는 무관합니다.
card_drill = 피네스
card_drill_summary = 어느 자리든 최소 입력으로
card_drill_about = 완벽하게 놓을 때까지 같은 목표가 나옵니다. 벽까지 꾹 누르기는 입력 한 번입니다.
card_lesson = 튜토리얼
card_lesson_summary = 1분이면 배우는 조작법
card_lesson_about = 이동, 회전, 드롭, 홀드를 하나씩 천천히 배웁니다.
card_new_room = 방 만들기
card_new_room_summary = 네트워크로 최대 16명까지
card_new_room_about = 코드나 링크를 공유하세요. 창, 터미널, 브라우저 어디서든 한 방에 모입니다.
card_join_room = 참가
card_join_room_summary = 친구가 준 코드나 링크로
card_join_room_about = 진행 중이면 다음 라운드부터 참가합니다. 자리가 없으면 관전합니다.
card_daily = 오늘의 게임
card_daily_summary = 모두가 같은 시드로
card_daily_about = UTC 자정에 바뀌며, 순위표가 따로 있습니다.
card_leaderboards = 순위표
card_leaderboards_summary = 검증을 거친 기록
card_leaderboards_about = 서버가 리플레이를 직접 재생해 검증하며, 모두 볼 수 있습니다.
card_open_rooms = 공개 방
card_open_rooms_summary = 이 서버에서 게임 찾기
card_open_rooms_about = 방장이 누구나 들어오도록 공개한 방입니다.
card_crowd = 난투
card_crowd_summary = 최대 15명의 봇과 함께
card_crowd_about = 서버 없이 즐기는 다인전입니다. 최후의 1인을 가리거나 팀전, 레이스를 해 보세요.
card_watch_room = 관전
card_watch_room_summary = 옆에서 방 구경하기
card_watch_room_about = 자리에 앉지 않고 실시간으로 봅니다.

## What help says of each mode. A mode with no message here gets the standard one.

mode_standard_about = 한 줄을 채우면 지워집니다. 네 줄을 한 번에 지우면 쿼드입니다. 쿼드와 T스핀을 이어 가면 점수가 1.5배입니다.
mode_sprint_about = 한 줄을 채우면 지워집니다. 시간만 겨루므로 낮고 평평하게 쌓고 입력을 줄이세요.
mode_dig_about = 회색 줄의 틈을 채워 지우고, 다음 틈은 덮지 마세요. 시간만 겨룹니다.
mode_pentomino_about = 한 줄을 채우면 지워집니다. 네 줄이나 다섯 줄을 연달아 지우면 점수가 1.5배입니다. 스핀은 없습니다.
mode_zen_about = 미노는 떨어뜨릴 때까지 기다리고, 필드는 가득 차면 비워집니다. 기록을 남기고 끝내려면 나가기에서 끝내기를 고르세요.
mode_versus_about = 두 줄 이상 지우면 상대를 공격하며, 쿼드와 T스핀, 콤보가 가장 강합니다. 들어올 공격은 필드 옆 게이지에 보이고, 내 공격은 이것부터 상쇄합니다.
mode_league_about = 모든 미노로 스핀할 수 있고, 콤보는 공격에 배율을 붙입니다. 스핀과 쿼드를 이어 가면 필드 옆에 서지가 쌓이고, 다음 일반 클리어 때 나갑니다.
mode_four_wide_about = 2분 동안 점수를 겨룹니다. 미노마다 한 줄씩 지우면서 늘 세 칸을 남기면 콤보가 이어집니다.
mode_invisible_about = 40줄을 지우세요. 미노는 고정되고 1초 뒤에 사라지며 고스트도 없으니, 쌓은 모양을 기억하세요.
mode_big_about = 너비가 다섯 칸인 필드에서 40줄을 지우세요. 미노는 두 열씩 움직이고, 두 줄을 한 줄로 셉니다.
mode_survival_about = 4초마다 한 줄이 올라오고, 간격은 점점 짧아집니다. 버틴 시간만 겨룹니다.
mode_backfire_about = 3분 동안 점수를 겨룹니다. 내 공격은 다음 공격으로 상쇄하지 않으면 나에게 되돌아옵니다.
mode_spins_only_about = 미노를 움직일 수 없는 자리에 돌려 넣어 줄을 지우세요. 다르게 지우면 게임이 끝납니다.
mode_cascade_about = 미노는 저마다 한 덩어리의 돌입니다. 줄을 지우면 돌이 잘리고, 남은 조각이 떨어져 다른 줄을 채우기도 합니다.
mode_arcade_about = 벽이나 지형에 부딪치면 1점을 잃고, 500점마다 빨라집니다. 고수라면 격자를 꺼 보세요.
mode_pastel_about = 끝까지 속도가 같습니다. 킥이 없으니 회전할 공간을 남겨 두세요.
mode_minimal_about = 홀드와 스핀이 없습니다. 쿼드를 이어 가면 첫 쿼드까지 모두 점수가 1.5배가 됩니다.
mode_mono_about = 필드가 낮고, 한 줄에 1점입니다. 미노는 한쪽으로만 돕니다.
mode_retro_about = 홀드, 하드 드롭, 킥, 고정 지연이 없습니다. 내 핸들링 대신 콘솔의 자동 이동을 씁니다.
mode_grade_about = 레벨 999가 목표입니다. x99는 줄을 지워야 넘어갑니다. 내 핸들링 대신 오락기의 자동 이동을 씁니다.

## A card's options

option_start_level = 시작 레벨
option_garbage = 방해 줄 수
option_lines = 줄 수
option_previews = 넥스트 수
option_hold = 홀드
option_bag = 7-bag
option_standard_scores = 표준 점수
option_wall_kicks = 월 킥
option_computer_level = 레벨
option_bots = 봇 수
option_first_to = 필요 승수
option_race_mode = 게임
option_match_rules = 규칙
extra_keys = 키
extra_keys_value = 2인용
extra_program = 명령어
extra_server = 서버
extra_name = 이름
extra_not_set = 미설정

## Before a classic

title_press = 아무 키나 누르기
title_tap = 탭해서 시작
start_button = 시작
start_text = +, − 키로 레벨을 고르고 S나 Esc로 시작합니다.

## In play

title_custom = { $title } (커스텀)
title_daily = 오늘의 { $title }
title_unranked = { $title } (순위 제외)
title_replay = { $title } 리플레이
figure_score = 점수
figure_level = 레벨
figure_lines = 줄 수
figure_lines_left = 남은 줄
figure_garbage_left = 남은 방해 줄
figure_left_short = 남음
figure_time = 시간
figure_time_left = 남은 시간
figure_grade = 등급
figure_next_grade = { $score }점에 { $grade }
figure_pieces = 미노
figure_pieces_per_second = 미노 / 초
figure_pieces_per_second_short = PPS
figure_keys_per_piece = 입력 / 미노
figure_attack = 공격
figure_attack_short = 공격
figure_quad_rate = 쿼드 비율
figure_drought = I 가뭄
figure_worst_drought = 최장 가뭄
figure_worst_drought_short = 가뭄
figure_best_chain = 최대 연쇄
figure_best_combo = 최대 콤보
figure_surge = 서지
figure_next_row = 다음 줄
figure_garbage = 방해 줄
figure_spins = 스핀
figure_combo = 콤보
figure_all_clears = 퍼클
figure_time_to_last = 버틸 시간
figure_pieces_left = 남은 미노
figure_of_goal = { $done }/{ $total }
figure_finesse = 피네스
finesse_faults = 미스 { $count }
pace_gap = 최고 대비 { $gap }
corner_exit = 나가기
corner_music = 음악
corner_music_off = 음악 끔
corner_sound = 소리
corner_sound_off = 소리 끔
corner_pause = 일시정지
callout_single = 싱글
callout_double = 더블
callout_triple = 트리플
callout_quad = 쿼드
callout_quint = 퀸트
callout_lines = { $lines }줄
callout_t_spin = T스핀
callout_mini_t_spin = 미니 T스핀
callout_mini = 미니
callout_piece_spin = { $piece }스핀
callout_surge = 서지 { $rows }줄
callout_surge_short = 서지 { $rows }
callout_fresh_well = 새 필드
callout_back_to_back = 백투백 ×{ $count }
callout_back_to_back_short = B2B×{ $count }
callout_combo = 콤보 ×{ $count }
callout_combo_short = 콤보×{ $count }
callout_chain = 연쇄 ×{ $count }
callout_chain_short = 연쇄×{ $count }
callout_level = 레벨 { $level }
callout_all_clear = 퍼펙트!
callout_points = +{ $points }
scenery_first_light = 여명
scenery_deep_woods = 깊은 숲
scenery_open_sea = 먼바다
scenery_dunes = 사막
scenery_night_city = 밤의 도시
scenery_snowfall = 설원
scenery_lanterns = 등불
scenery_embers = 불씨
scenery_northern_lights = 오로라
scenery_orbit = 궤도

## Pausing and leaving

pause_title = 일시정지
pause_resume = 계속
pause_continued = 하던 게임 그대로입니다.
pause_match_continued = 하던 매치 그대로입니다.
pause_needs_program = 상대가 프로그램인데, 실행할 명령어를 아직 입력하지 않았습니다.
pause_type_program = 입력하기
pause_program_in_browser = 상대가 프로그램이라 브라우저에서는 실행할 수 없습니다. 데스크톱 버전에서 이어 하세요.
pause_undo_restart = 재시작 취소
play_key_cannot_discard = 게임 키로는 안 됩니다. Tab과 Enter를 쓰세요.
restart_undo_by_key = { $key } 키로 직전 게임을 되살립니다.
restart_undo_by_pause = 직전 게임을 되살리려면 정지하세요.
interrupted_stall = 게임이 지연되어 일시정지했습니다.
interrupted_focus_lost = 키보드 포커스를 잃어 일시정지했습니다.
interrupted_window_hidden = 창이 가려져 일시정지했습니다.
interrupted_terminal_too_small = 터미널이 너무 작아 일시정지했습니다.
interrupted_suspended = 실행이 중단되어 일시정지했습니다.
interrupted_graphics_lost = 브라우저가 화면 출력을 끊어 일시정지했습니다.
interrupted_gamepad_unplugged = 게임패드 연결이 끊겼습니다.
interrupted_file_chosen = 파일을 고르는 동안 일시정지했습니다.
interrupted_pasted = 텍스트를 붙여 넣어 일시정지했습니다.
restart_question = 재시작할까요?
restart_consequence = 이 게임은 포기하게 됩니다.
quit_game_question = 게임을 나갈까요?
quit_game_kept = 나중에 이어 할 수 있습니다.
quit_game_not_kept = 저장되지 않습니다.
quit_game_unsaved = 아직 저장하지 못했습니다. 저장되기 전에는 fourfall이 켜져 있는 동안만 이어 할 수 있습니다.
quit_game_finish = 끝내기
quit_game_give_up = 포기
quit_practice_question = 이 필드를 나갈까요?
quit_match_question = 매치를 나갈까요?
game_taken_by_another_tab = 그 게임은 다른 탭에서 이어졌습니다.
cannot_save_game = 아직 게임 저장 불가: { $cause }
cannot_save_file = { $file } 저장 실패: { $cause }

## Results

results_heading = { $title } · { $detail }
ending_rival_beaten = 승리
ending_rival_won = 라이벌 승리
ending_finished = 완료
ending_time_up = 시간 종료
ending_out_of_time = 시간 초과
ending_out_of_pieces = 미노 소진
ending_out_of_lines = 줄 제한 도달
ending_no_spin = 스핀 아님
result_missed = 목표 실패
clears_spins = 스핀
ending_game_over = 게임 오버
headline_lines_left = { $lines }줄 남음
headline_garbage_left = 방해 줄 { $rows }줄 남음
headline_attack = 공격 { $rows }줄
compared_first = 첫 기록
compared_unranked = 순위 제외
compared_new_best = 신기록
compared_best = 최고 { $result }
compared_with_gap = { $standing }  { $gap }
compared_replay = 리플레이
clears_singles = 싱글
clears_doubles = 더블
clears_triples = 트리플
clears_quads = 쿼드
clears_quints = 퀸트
clears_t_spins = T스핀
clears_all_clears = 퍼클
plot_lines = 시간별 줄 수
plot_score = 시간별 점수
plot_this_game = 이번 게임
plot_previous_best = 이전 최고
results_play_again = 다시 하기
replay_results = 결과
results_new_game_question = 새 게임을 할까요?
review_title = 복기
review_piece = 미노 { $number }
review_help = 손해가 가장 컸던 수를 더 나은 수와 나란히 보여 줍니다. 게임 전체는 분석에서 보세요.

## Replays

replay_title = 리플레이
replay_help = 이전과 다음은 미노 하나씩, 막대는 원하는 순간으로 이동합니다.
replay_play = 재생
replay_pause = 일시정지
replay_previous = 이전
replay_next = 다음
replay_slow = 느리게
replay_fast = 빠르게
replay_next_player = 플레이어
hint_player = 플레이어
replay_group_help = 라운드의 모든 필드를 함께 재생합니다. 하나를 고르면 크게 보고 분석할 수 있습니다.
replay_group_damaged = 리플레이에서 다른 플레이어 부분이 손상되어 필드 하나만 표시합니다
replay_swap = 전환
replay_take_over = 여기서 플레이
replay_fumen = Fumen
hint_previous = 이전
hint_next = 다음
hint_slow = 느리게
hint_fast = 빠르게
hint_swap = 전환
hint_take_over = 여기서 플레이
hint_results = 결과
hint_analyse = 분석
hint_fumen = Fumen
hint_export = 내보내기
replay_cannot_take_over = 게임이 끝난 지점입니다. 이어 하려면 한 수 되돌리세요.

## Clips and pictures

clip_title = 클립
clip_heading = 클립 { $times }
clip_times = { $from }–{ $to }
clip_help = 시작과 끝을 옮기세요. 막대를 누르면 가까운 쪽이 옮겨집니다. GIF는 그 구간을 최대 { $minutes }분까지 담습니다. PNG는 지금 보이는 순간을, 게임 끝에서는 결과를 담습니다.
clip_start_earlier = 시작 −
clip_start_later = 시작 +
clip_end_earlier = 끝 −
clip_end_later = 끝 +
clip_preview = 미리 보기
clip_save_gif = GIF 저장
hint_clip = 클립
hint_start_earlier = 시작−
hint_start_later = 시작+
hint_end_earlier = 끝−
hint_end_later = 끝+
hint_preview = 미리 보기
hint_save_gif = GIF 저장
hint_picture = 이미지
clip_saving_title = 저장 중
clip_saving_progress = { $percent }% 완료
clip_round_title = { $first } vs { $second } · { $round }라운드

## Records and leaderboards

category_lines = { $mode }, { $lines }줄
category_rows = { $mode }, { $rows }줄
category_level = { $mode }, 레벨 { $level }
record_custom = { $record }, 커스텀
record_unranked = { $record }, 순위 제외
record_daily = { $record }, 일일
result_lines = { $lines }줄
result_grade = { $grade } ({ $time })
result_grade_at_level = { $grade } (레벨 { $level })
result_topped_out = 탑아웃
result_round_won = { $winner } 승, { $loser } 패
result_placed = { $all }명 중 { $place }위
result_round_drawn = 무승부
result_round_undecided = 승패 미정
list_category = 종목
list_page = 페이지
list_page_of = { $page } / { $pages }
list_help = 목록의 게임은 모두 볼 수 있습니다.
records_title = 기록
records_all_games = 모든 게임
records_best = 최고
records_history = 내역
records_tab_hint = 최고/내역
records_tab_help = 최고 또는 내역
records_rank = { $rank }위
records_none = 끝낸 게임이 여기에 표시됩니다.
records_none_ranked = 순위에 드는 게임이 없습니다. 내역에서 확인하세요.
records_post = 등록
records_delete = 삭제
delete_question = 게임을 삭제할까요?
delete_text = { $game }: { $result }. 리플레이도 영구 삭제됩니다.
total_games = 게임 수
total_played = 총 시간
plot_progress = 기록 변화
plot_best_so_far = 최고 기록
plot_each_game = 각 게임
leaderboards_players = 플레이어
leaderboards_games = 게임
leaderboards_tab_hint = 플레이어/게임
leaderboards_tab_help = 플레이어 또는 게임
leaderboards_row = { $place }. { $name }
leaderboards_asking = 서버에 요청 중...
leaderboards_empty = 아직 등록된 기록이 없습니다.
posted = 순위표({ $board })에 등록했습니다
posted_in_place = 순위표({ $board })에 { $place }위로 등록했습니다
unsafe_storage_title = 기록을 안전하게
unsafe_storage_text = 이 브라우저는 게임과 설정을 지울 수 있습니다. Safari는 7일 동안 방문하지 않으면 지웁니다.
unsafe_storage_install = 브라우저 메뉴에서 설치나 홈 화면에 추가를 고르면 더 안전합니다. iPhone에서는 설치한 게임이 빈 상태로 시작하니, 백업을 만들어 가져오세요.
unsafe_storage_backup = 백업 만들기
import_title = 이 백업을 가져올까요?
import_text = 게임 { $games }개가 있고, 내 게임은 유지됩니다.
import_games_and_settings = 게임과 설정
import_games_only = 게임만

## A player's own modes

sheet_about_goals = 목표: { $settings }.
sheet_about_changes = { $base } 기반, 변경: { $settings }.
sheet_about_many_changes = { $base } 기반, 변경: { $settings } 외 { $more }개.
sheet_about_same = { $base } 기반.
sheet_beyond_computer = 컴퓨터는 이 규칙으로 플레이하지 못합니다.
sheet_beyond_both = 코치와 컴퓨터는 이 규칙을 모릅니다.
sheet_computer_cannot_play = 컴퓨터는 { $name } 모드를 플레이하지 못합니다. 표준 필드, 미노, 킥과 하드 드롭이 필요합니다.
sheet_program_cannot_play = 프로그램은 { $name } 모드를 플레이하지 못합니다. 표준 필드, 미노, 킥과 하드 드롭이 필요합니다.
coach_unknown_field = 코치가 평가할 수 없는 규칙입니다. 표준 필드와 미노, SRS, 일반 클리어만 압니다.
coach_unknown_clock = 코치가 평가할 수 없는 규칙입니다. 옛 기기의 타이밍은 모릅니다.
coach_unknown_garbage = 코치가 평가할 수 없는 규칙입니다. 시간마다 올라오거나 되돌아오는 방해 줄은 계산하지 않습니다.
coach_unknown_goal = 코치가 평가할 수 없는 규칙입니다. 줄 수, 방해 줄, 점수, 공격이 목표일 때만 평가합니다.
sheet_two_players = 2인용
sheet_two_players_text = 레이스는 목표가 그대로입니다. 대전은 줄을 지워 공격하고 끝까지 버티면 이깁니다.
sheet_two_players_text_no_computer = 레이스는 목표가 그대로입니다. 대전은 줄을 지워 공격하고 끝까지 버티면 이깁니다. 컴퓨터는 이 규칙을 모릅니다.
sheet_race = 친구와 레이스
sheet_versus_friend = 친구와 대전
sheet_versus_computer = 컴퓨터와 대전
sheet_versus_online = 온라인 대전
sheet_edit = 편집
sheet_share = 공유
sheet_keep = 보관
sheet_kept = 변형의 내 모드에 보관했습니다.
sheet_delete_question = 모드를 삭제할까요?
sheet_delete_text = { $name } 모드가 내 모드에서 사라집니다. 리플레이는 기록에 남습니다.
sheet_cannot_open = 모드를 열 수 없습니다. { $cause }.
shelf_full = 내 모드가 가득 찼습니다({ $most }개 또는 512 KiB). 하나를 삭제하세요.
shelf_shared = 공유받은 모드 열기
shelf_shared_help = 링크, 코드, 파일로 엽니다. 게임에 링크를 붙여 넣거나 파일을 끌어다 놓아도 됩니다.
shelf_shared_text = 링크나 코드를 붙여 넣으세요.
shelf_shared_text_or_path = 링크나 코드를 붙여 넣거나 파일 경로를 입력하세요.
shelf_shared_no_code = 코드가 없습니다. 코드의 첫머리는 ffs1- 입니다
shelf_choose_file = 파일 열기
share_title = { $name } 공유
share_about = 링크는 웹 버전에서 열립니다. 코드와 파일은 어느 버전이든 내 모드에서 엽니다.
share_about_no_link = 코드와 파일은 어느 버전이든 내 모드에서 엽니다. 링크를 만들려면 먼저 온라인에서 서버를 고르세요.
share_link = 링크 복사
share_text = 코드 복사
share_file = 파일 저장
share_code_damaged = 코드가 잘렸거나 바뀌었습니다
editor_title = 편집기
editor_page_mode = 모드
editor_new_name = 모드 { $number }
editor_name = 이름
editor_name_help = 내 모드와 공유받은 사람에게 보이는 이름입니다. 변경 사항은 바로 저장됩니다.
editor_base = 기반 모드
editor_base_help = 규칙과 외관의 바탕이 되는 모드입니다. 직접 바꾼 것은 유지됩니다.
editor_play = 플레이
editor_play_help = 최고 기록은 규칙별로 남으므로, 규칙을 바꾸면 새로 시작합니다.
editor_share_help = 링크, 짧은 코드, 파일로 공유합니다.
editor_copy = 사본 만들기
editor_copy_help = 사본으로 계속 편집하고, 원본은 처음 열었을 때 상태로 둡니다.
editor_copy_name = { $name } (사본)
editor_copied = 이제 { $name } 편집 중입니다.
editor_revert = 변경 되돌리기
editor_revert_verb = 되돌림
editor_revert_question = 변경을 되돌릴까요?
editor_revert_help = 모드가 처음 열었을 때 상태로 돌아갑니다.
editor_unchanged = 변경 없음
editor_leave_question = 편집기를 나갈까요?
editor_leave_unsaved = 내 모드가 가득 차서 변경이 저장되지 않습니다.
share_puzzle_title = 퍼즐로 공유
share_puzzle_text = 이 필드와 홀드, 그리고 지금 보이거나 직접 고른 미노 { $pieces }개가 담깁니다.
share_puzzle_goal = 목표
share_puzzle_lines = { $count }줄
share_puzzle_spins = T스핀 { $count }회
share_puzzle_combo = 콤보 ×{ $count }
share_puzzle_all_clear = 퍼클
button_next_step = 다음
share_puzzle_name = 퍼즐 제목
share_puzzle_name_text = 비워 두면 목표가 제목이 됩니다.

## Versus

duel_heading = { $mode } · { $time }
name_you = 나
name_player_1 = 플레이어 1
name_player_2 = 플레이어 2
name_program = 프로그램
banner_winner = 승리
banner_draw = 무승부
banner_topped_out = 탑아웃
banner_gave_up = 포기
banner_forfeit = 몰수패
banner_beaten = 패배
round_drawn = 무승부라 라운드를 다시 합니다
round_won = 라운드 승자: { $winner }
round_won_by_you = 라운드 승리!
match_won = 매치 승자: { $winner }, { $wins }–{ $losses }
match_won_by_you = 매치 승리! { $wins }–{ $losses }
program_title = 프로그램과 대전
program_text = 실행할 명령어를 입력하세요(예: fourfall bot). 공백이 있는 경로는 따옴표로 감싸세요.
program_missing = 먼저 명령어를 입력하세요.

## Online

server_title = 서버 선택
server_text = 서버 주소를 입력하거나 링크를 붙여 넣으세요. 이 서버에만 접속하며, 비워 두면 어디에도 접속하지 않습니다.
name_title = 내 이름
name_text = 서버의 다른 사람에게 보입니다. 최고 기록과 오늘의 게임이 이 이름으로 등록되며, 이름이 없으면 등록하지 않습니다.
name_text_invited = 방에 초대받았습니다. 다른 사람에게 보일 이름을 정하세요. 최고 기록도 이 이름으로 등록됩니다.
name_needed_for_room = 다른 사람이 알아볼 수 있게 이름을 입력하세요
join_title = 방 참가
watch_title = 방 관전
room_code_text = 코드를 입력하거나 링크를 붙이세요.
daily_asking = 오늘의 게임을 받아 오는 중...
daily_cannot_play = 오늘의 게임 시작 실패: { $cause }
room_connecting = 연결 중...
room_reconnecting = 다시 연결 중: { $seconds }초
room_waiting_for = { $name } 님 대기 중: { $seconds }초
room_heading_watched = { $heading } · { $count }명 관전
room_ready = 준비
room_not_ready = 준비 취소
room_copy_link = 링크 복사
room_leave = 나가기
banner_ready = 준비됨
banner_not_ready = 준비 중
banner_has_left = 퇴장
banner_away = 부재
banner_out = 탈락
banner_finished = 완료
banner_place = { $place }위
group_heading = { $heading } · { $left }/{ $all }명 남음
group_attack = { $from } → { $to }: { $rows }

## A room's lobby.

room_title = 방 { $code }
room_summary = { $rules } · { $form } · { $first_to }선승
room_share = 방 코드나 링크를 공유하세요.
room_needs_bots = 방 설정에서 봇을 추가하세요.
room_starts_when_ready = 모두 준비하면 시작합니다. 현재 { $ready }/{ $all }명.
room_starts_when_you_are_ready = 플레이를 누르거나, 방 설정에서 게임을 바꾸세요.
room_you_are_out = 탈락했습니다. 위아래 키로 관전할 필드를 고르세요.
room_you_are_out_by_touch = 탈락했습니다. 관전할 필드를 탭하세요.
room_round_in_play = 라운드 진행 중입니다.
room_last_round_in_play = 매치의 마지막 라운드가 진행 중입니다.
room_reconnecting_untimed = 연결이 끊겼습니다. 다시 시도 중...
room_old_server = 구버전 서버입니다. 방은 2인용 대전만 되며 공개할 수 없습니다.
room_help = 모두 준비하면 매치가 시작되고 라운드가 자동으로 이어집니다. 탈락한 뒤에는 위아래 키로 관전할 필드를 고릅니다. 승점은 이번 모임에서 나보다 먼저 탈락한 상대의 수입니다.
room_column_match = 매치
room_column_won = 승수
room_column_outs = KO
room_column_points = 승점
room_note_host = 방장
room_note_handicap = 핸디캡 { $percent }%
room_status_playing = 게임 중
room_status_next = 대기 중
room_status_sitting_out = 쉬는 중
room_numbered_name = { $name } { $number }
room_team_blue = 파랑 팀
room_team_orange = 주황 팀
room_take_seat = 자리에 앉기
room_play_next = 다음 참가
room_sit_out = 쉬기
room_standings = 순위
room_last_round = 지난 라운드
room_start_now = 바로 시작
room_end_round = 라운드 종료
room_change_name = 이름 변경
room_restart_consequence = 이 매치를 포기하고 새로 시작합니다.
leave_crowd_consequence = 난투 매치는 나중에 이어 할 수 없습니다.

## How a room's rounds and matches end. A player may be called "You", so no sentence starts with a name.

room_round_won_by_your_team = 우리 팀 라운드 승리!
room_round_to = 라운드 승자: { $winner }
room_match_over = 매치가 끝났습니다
room_match_to = 매치 승자: { $winner }, { $wins }–{ $losses }
room_match_lost = 매치 패배, { $losses }–{ $wins }. 승자: { $winner }
room_match_won_by_forfeit = 매치 승리: { $cause }
room_match_to_by_forfeit = 매치 승자: { $winner }. { $cause }
room_match_forfeited_by_you = { $cause } 매치 승자는 { $winner }입니다.
room_own_forfeit_left = 나갔습니다.
room_own_forfeit_stayed_away = 10초 넘게 자리를 비웠습니다.
room_own_forfeit_dropped = 연결이 너무 자주 끊겼습니다.
room_own_forfeit_lagged = 게임이 너무 많이 지연되었습니다.
room_own_forfeit_broke_rules = 게임이 규칙에 어긋나는 조작을 보냈습니다.
room_missed_end = 자리를 비운 사이 끝났습니다.
room_missed_won = 자리를 비운 사이 라운드를 이겼습니다. 리플레이에 저장했습니다.
room_missed_lost = { $cause } 라운드 승자는 { $winner }입니다. 리플레이에 저장했습니다.
room_missed_draw = { $cause } 라운드는 무승부입니다. 리플레이에 저장했습니다.
room_missed_and = { $missed } { $more }

## Why a server ends a visit to a room.

room_refused_no_room = { $code } 방이 없습니다. 닫혔을 수 있으니 코드를 확인하거나 방을 만드세요.
room_refused_name_taken = 이 서버에서는 다른 사람이 쓰는 이름입니다.
room_refused_spectators = 관전 정원 { $count }명이 모두 찼습니다.
room_refused_removed = 방장이 방에서 내보냈습니다.
room_refused_seat_in_use = 내 자리가 다른 창으로 옮겨졌습니다.
room_refused_no_seat = 맡아 둔 자리가 없어졌습니다.
room_refused_closed = 방이 닫혔습니다.
room_refused_round_too_long = 라운드가 제한인 1시간을 넘겨 방이 닫혔습니다.
room_refused_shutting_down = 서버가 종료되는 중입니다.
room_refused_rooms = 서버의 방이 한도인 { $count }개입니다. 나중에 다시 시도하세요.
room_refused_rooms_of_address = 이 네트워크에서 만든 방이 한도인 { $count }개입니다. 나중에 다시 시도하세요.

## What a room's host can change.

room_set_up = 방 설정
room_tab_game = 게임
room_tab_players = 플레이어
room_nothing_to_change = 이 매치가 끝나면 게임을 바꿀 수 있습니다.
room_rules_help = 대전, 리그, 다른 모드의 레이스, 내 모드 중에서 고릅니다.
room_race_in = { $mode } 레이스
room_form = 방식
room_form_last_standing = 최후의 1인
room_form_all_at_once = 모두 동시에
room_form_teams = 팀전
room_form_winner_stays = 승자 연전
room_form_last_standing_help = 모두 동시에 플레이합니다. 공격은 살아 있는 상대 한 명에게 갑니다.
room_form_teams_help = 상대 팀만 공격하며, 팀에서 가장 잘한 사람으로 승패를 가립니다.
room_form_all_at_once_help = 모두 같은 미노 순서로 동시에 플레이하고, 기록이 가장 좋은 사람이 이깁니다.
room_form_racing_teams_help = 기록이 가장 좋은 사람이 속한 팀이 이깁니다.
room_form_winner_stays_help = 두 명씩 겨룹니다. 진 사람은 대기열 맨 뒤로 갑니다.
room_first_to_help = 매치 승리에 필요한 승수입니다.
room_seats = 자리 수
room_seats_help = 넘치는 인원은 관전합니다. 구버전을 쓰는 친구는 2인용 대전에만 참가할 수 있습니다.
room_listed = 공개
room_listed_help = 공개하면 이 서버의 누구나 공개 방에서 볼 수 있습니다.
room_this_round = 이번 라운드
room_this_match = 이번 매치
room_end = 종료
room_end_round_help = 플레이 중인 사람은 현재 상태로 순위를 매깁니다.
room_end_match_help = 진행 중인 라운드가 마지막이 됩니다.
room_bot_level = 새 봇의 레벨
room_add_bot = 봇
room_add = 추가
room_no_free_seat = 빈자리 없음
room_bots_help = 봇도 한 자리씩 차지하며, 방장의 게임이 조작합니다.
room_bots_cannot_play = 봇은 이 규칙으로 플레이하지 못해 미노가 떨어지게 두기만 합니다.
room_player_title = 플레이어
room_player_help = 핸디캡 부여, 팀 변경, 방장 위임, 강퇴를 할 수 있습니다.
room_row_of_player = { $name }: { $row }
room_handicap = 핸디캡
room_percent = { $percent }%
room_handicap_help = 방해 줄을 이만큼 덜 받습니다. 레이스에서는 기록을 이만큼 더 쳐 줍니다.
room_team = 팀
room_team_help = 다음 라운드부터 적용됩니다.
room_host = 방장
room_hand_over = 위임
room_hand_over_help = 나 대신 이 사람이 방장이 됩니다.
room_seat = 자리
room_remove = 강퇴
room_remove_question = 이 사람을 강퇴할까요?
room_remove_help = 강퇴된 사람은 이 방에 다시 들어올 수 없습니다.
open_room_row = { $host } · { $rules }
open_room_help = { $form }. { $next }
open_room_full = 빈자리가 없어 관전하게 됩니다.
open_room_playing = 매치 진행 중이라 다음 라운드부터 참가합니다.
open_room_waiting = 참가자를 기다리고 있습니다.
open_rooms_none = 지금은 공개 방이 없습니다. 방을 만들고 방 설정에서 공개하세요.

## Leaving a room.

leave_room_question = 방을 나갈까요?
leave_room_consequence = 매치는 지금도 진행 중이며, 나가면 포기하게 됩니다.
leave_room_as_host_consequence = 다른 사람이 방장이 됩니다.
leave_room_with_bots_consequence = 나가면 매치를 포기하게 됩니다. 내 게임이 조작하는 봇도 이번 라운드에서 탈락합니다.

## Lines of text

keyboard_capitals = 대문자
keyboard_erase = 지우기
prompt_too_long = { $limit }자 제한을 넘었습니다.
copied_title = 복사됨
copied_surely = 클립보드에 복사했습니다.
copied_text = 클립보드에 복사되지 않았다면 여기서 가져가세요.

## Practice

practice_text = 천천히 하세요. 어떤 수든 무를 수 있습니다.
practice_page = { $page }/{ $pages } 페이지. { $comment }
practice_topped_out = 탑아웃입니다. 무르거나 필드를 편집하세요.
practice_thinking = 생각 중...
practice_hint_by_hold = 홀드하고 { $piece } 미노를 윤곽에 놓으세요.
practice_edit = 편집
practice_previous_page = 이전
practice_next_page = 다음 페이지
editor_text = 칸을 눌러 채우거나 비우세요. 줄마다 틈이 하나는 남습니다.
editor_clear = 비우기
editor_done = 완료
tools_title = 도구
tools_gravity = 중력
tools_no_gravity = 없음
tools_gravity_level = 레벨 { $level }
tools_copy_fumen = Fumen으로 복사
cannot_copy_fumen = 복사 실패: { $cause }
paste_fumen_title = Fumen 붙이기
paste_fumen_text = 문자열이나 전체 링크를 붙여 넣으세요.
pieces_title = 미노 선택
pieces_text = TIOL처럼 글자로 입력하세요. 대괄호 안의 미노는 홀드에 들어갑니다: [S]TIOL.
pieces_deal = 받기
pieces_missing = 먼저 미노를 입력하세요.
pieces_unknown_letter = '{ $letter }' 미노는 없습니다. IOTSZJL 중에서 쓰세요
pieces_hold_takes_one = 홀드는 하나만 됩니다.

## The screens of the drill, the lesson and puzzles

drill_text = 최소 입력으로 미노를 윤곽에 놓으세요. 자리는 모두 { $places }곳입니다.
drill_text_without_holding = 최소 입력으로 미노를 윤곽에 놓으세요. 벽까지 바로 가기는 꾹 누르기 한 번으로 셉니다.
drill_text_by_mouse = 미노를 윤곽에 놓으세요. 마우스로 조작할 때는 입력을 세지 않습니다.
drill_clean = 완벽
drill_tries = 시도
drill_streak = 연속
lesson_title = 튜토리얼 { $step }/{ $steps }
lesson_right = 좋아요.
lesson_wrong = 아쉽네요. 다시 해 보세요.
lesson_skip = 튜토리얼 건너뛰기
lesson_done_title = 다 배웠습니다
lesson_done_text = 실제 게임에서는 미노가 저절로 떨어집니다. 여정에서는 짧은 단계마다 하나씩 차근차근 배웁니다.
lesson_choose_a_game = 게임 고르기
puzzle_list_solved = 해결
puzzle_number = 퍼즐
puzzle_solved = 해결!
puzzle_watching = 풀이입니다. { $hint }
puzzle_failed_with_hint = { $failure } { $hint }
puzzle_next = 다음
puzzle_try_again = 재도전
puzzle_your_turn = 직접 하기
puzzle_solution = 풀이

## The settings screen

settings_title = 설정
page_keys = 키
page_shortcuts = 단축키
page_gamepad = 게임패드
page_touch = 터치
page_handling = 핸들링
page_game = 게임
page_look = 화면
page_sound = 소리
page_data = 데이터
page_first_keys = 1: 키
page_first_gamepad = 1: 게임패드
page_first_handling = 1: 핸들링
page_second_keys = 2: 키
page_second_gamepad = 2: 게임패드
page_second_handling = 2: 핸들링
settings_binding_help = 항목을 골라 네 개까지 추가합니다. Del을 누르거나 키를 고르면 제거됩니다.
settings_listening_help = Alt, Caps Lock과 시스템 전용 키는 쓸 수 없습니다.
settings_unbindable_key = 시스템 전용 키입니다. 다른 키를 누르세요.
ctrl_is_off = Ctrl+W로 게임이 닫히지 않도록, W를 쓰는 동안 Ctrl은 꺼집니다.
unbind_question = { $key } 뺄까요?
unbind_consequence = 더는 { $control } 키로 쓰이지 않습니다.
preset_question = 내 설정을 덮어쓸까요?
preset_consequence = 직접 바꾼 내용은 사라집니다.
settings_press_a_key = 키를 누르세요
settings_press_a_button = 버튼을 누르세요
settings_escape_stops = Esc로 중단
settings_trying = 시험 중
conflict_title = { $key }: 사용 중
conflict_text = 지금은 { $owner } 키입니다. { $control } 키로 바꿀까요?
conflict_text_only_key = 하나뿐인 { $owner } 키입니다. { $control } 키로 바꿀까요?
conflict_text_other_player = 다른 플레이어의 { $owner } 키입니다. { $control } 키로 바꿀까요?
conflict_text_other_player_only_key = 다른 플레이어의 하나뿐인 { $owner } 키입니다. { $control } 키로 바꿀까요?
type_number = 입력 범위: { $least }~{ $most }.
type_time = 입력 범위: { $least }~{ $most } ms, 또는 6f 같은 프레임.
type_soft_drop = 입력 범위: { $least }~{ $most }. 즉시는 instant, inf, 41입니다.
type_refused = 쓸 수 없는 값입니다. { $help }
warning_no_gamepad = 연결된 게임패드가 없습니다.
warning_no_gamepad_on_linux = 연결된 게임패드가 없습니다. Linux에서는 --features gamepad 빌드가 필요합니다.
warning_no_gamepad_in_browser = 감지된 게임패드가 없습니다. 아무 버튼이나 눌러 보세요.
warning_no_releases = 이 터미널은 키를 떼는 것을 알리지 않아 터미널의 키 반복을 따릅니다.
verb_reset = 초기화
verb_use = 적용
verb_export = 내보내기
verb_import = 가져오기
task_default_keys = 기본 키
task_default_keys_help = 방향키로 이동, Z와 X로 회전합니다. 단축키도 모두 초기화됩니다.
task_wasd = WASD 키
task_wasd_help = A, S, D 이동. J, K, W 회전. L 180도 회전. I 홀드. N 효과음 전환.
task_default_buttons = 기본 버튼
task_default_buttons_help = 십자키나 스틱으로 이동, 전면 버튼으로 회전합니다.
task_shared_keys_help = 두 사람 모두 적용: 왼쪽은 W, A, S, D, 오른쪽은 방향키입니다.
task_fast = 고속 프리셋
task_fast_help = DAS 100, ARR 0, 즉시 소프트 드롭, 한 칸씩 낙하.
task_default_handling = 기본 핸들링
task_default_handling_help = 이 페이지를 처음 상태로 되돌립니다.
task_try = 필드에서 시험하기
task_try_help = 정지할 때까지, 기록되지 않는 게임을 합니다.
task_back_up = 전체 백업
task_back_up_help = 설정, 기록, 리플레이, 진행 중인 게임을 파일 하나로 저장합니다.
task_open_file = 백업 또는 리플레이
task_open_file_help = 어느 fourfall의 백업이든 그 게임을 내 기록에 더합니다. 리플레이는 재생합니다.
task_import = 최신 백업
task_import_help = 다운로드 폴더에서 찾아, 확인을 받은 뒤 그 게임을 내 기록에 더합니다.

## Each setting's label and help. The help is also its comment in settings.toml.

setting_das = 자동 이동 지연 (DAS)
setting_das_help = 좌우 키를 누른 뒤 첫 반복까지의 시간입니다.
setting_arr = 반복 간격 (ARR)
setting_arr_help = 반복 사이의 시간입니다. 0이면 바로 벽까지 갑니다.
setting_soft_drop = 소프트 드롭 속도
setting_soft_drop_help = 소프트 드롭이 중력보다 몇 배 빠른지 정합니다.
setting_das_cut = DAS 컷
setting_das_cut_help = 새 미노가 나오거나 회전한 뒤 이 시간 동안 반복을 멈춥니다.
setting_drop_guard = 드롭 보호
setting_drop_guard_help = 미노가 저절로 고정된 뒤 이 시간 동안 하드 드롭을 무시합니다.
setting_buffer = 회전과 홀드 선입력
setting_buffer_help = 줄이 지워질 때 회전이나 홀드를 누르고 있으면 다음 미노에 적용됩니다.
setting_resume_charged = DAS 충전 유지
setting_resume_charged_help = 좌우 중 나중에 누른 키를 떼도 먼저 누른 키의 충전이 유지됩니다.
setting_lock = 고정 리셋
setting_lock_help = 움직여서 고정 타이머를 리셋하는 횟수: 15번, 무제한, 없음. 다음 게임부터 적용됩니다.
setting_pieces = 미노
setting_pieces_help = 7종이 한 번씩 나오거나 매번 무작위로 나옵니다. 다음 게임부터 적용됩니다.
setting_kicks = 킥
setting_kicks_help = SRS+는 I 미노의 킥이 좌우 대칭입니다. 다음 게임부터 적용됩니다.
setting_previews = 넥스트 수
setting_previews_help = 미리 보여 줄 미노 수입니다. 다음 게임부터 적용됩니다.
setting_countdown = 카운트다운
setting_countdown_help = 시작하거나 재개하기 전에 세는 초입니다. 0은 없음.
setting_ghost = 고스트
setting_ghost_help = 미노가 떨어질 자리를 보여 줍니다.
setting_classic_ghost = 클래식의 고스트
setting_classic_ghost_help = 원래 고스트가 없는 클래식 4종에 적용됩니다.
setting_grid = 격자
setting_grid_help = 필드의 칸을 표시합니다.
setting_classic_grid = 클래식의 격자
setting_classic_grid_help = 격자가 있는 클래식에 적용됩니다.
setting_stripes = 줄무늬
setting_stripes_help = 한 열씩 걸러 음영을 넣습니다.
setting_falling = 낙하 표현
setting_falling_help = 창 버전에서 미노가 한 칸씩 내려올지 부드럽게 내려올지 정합니다.
setting_finesse = 피네스 미스
setting_finesse_help = 필요 이상으로 입력한 미노의 수를 플레이 중에 셉니다.
setting_theme = 테마
setting_theme_help = 고대비가 아니면 클래식은 원래 색을 유지합니다.
setting_palette = 팔레트
setting_palette_help = 두 가지 색각 이상에서도 구별되는 미노 색입니다.
setting_marks = 미노 무늬
setting_marks_help = 색에 의존하지 않도록 미노 종류마다 무늬를 넣습니다.
setting_monochrome = 단색
setting_monochrome_help = 모든 모드에서 미노는 단색, 지형은 회색입니다.
setting_detail = 수치와 조언
setting_detail_help = 간단은 목표와 잘한 점, 팁 하나를 보여 줍니다. 표준은 속도, 페이스, 조언 두 개를 더합니다. 전체는 모두 보여 줍니다.
setting_zen_detail = 젠의 수치와 조언
setting_zen_detail_help = 젠처럼 끝이 없는 게임에 적용됩니다.
setting_open_all = 모두 해금
setting_open_all_help = 별 개수와 상관없이 여정의 모든 단계와 스킨을 엽니다.
setting_celebration = 연출
setting_celebration_help = 플레이에 맞춰 빛과 입자가 나옵니다. 약하게는 양이 적고 필드와 배경이 움직이지 않습니다.
setting_scenery = 배경
setting_scenery_help = 필드 뒤의 풍경입니다. 레벨이 오르면 바뀝니다.
setting_skin = 스킨
setting_skin_help = 블록의 모습입니다. 여정에서 별을 모으면 늘어납니다. 클래식은 고유 스킨을 씁니다.
setting_show_keys = 키 입력 표시
setting_show_keys_help = 보는 사람을 위해, 누르는 키를 필드 아래에 표시합니다.
warning_slow_machine = 기기가 따라가지 못해 다음 실행 때까지 효과를 줄입니다.
skin_next = { $help } 별 { $stars }개면 { $skin } 스킨 해금.
setting_track = 곡
setting_track_help = 자동은 게임에 어울리는 곡을 고르고 5레벨마다 바꿉니다.
setting_reduced_motion = 움직임 줄이기
setting_reduced_motion_help = 잔상, 섬광, 부드러운 이동, 움직이는 배경을 끕니다.
setting_full_screen = 전체 화면
setting_full_screen_help = 화면을 꽉 채웁니다.
setting_vsync = 수직 동기화
setting_vsync_help = 끄면 입력이 조금 빨리 보이지만 화면이 찢길 수 있습니다. 창이 다시 열립니다.
setting_frame_cap = 프레임 제한
setting_frame_cap_help = Vsync가 꺼져 있을 때의 초당 최대 프레임입니다.
setting_colours = 터미널 색상
setting_colours_help = 자동은 COLORTERM, TERM, NO_COLOR를 따릅니다.
setting_ascii = ASCII 전용
setting_ascii_help = 테두리와 블록을 ASCII 문자로만 그립니다.
setting_music = 음악
setting_music_help = 게임 중에 재생합니다.
setting_music_volume = 음악 음량
setting_music_volume_help = 음악 소리의 크기입니다.
setting_effects = 효과음
setting_effects_help = 이동, 드롭, 클리어 때 나는 소리입니다.
setting_effects_volume = 효과음 음량
setting_effects_volume_help = 효과음의 크기입니다.
setting_classic_keys = 클래식 고유 키
setting_classic_keys_help = 클래식에서는 고유 키가 내 키보다 우선합니다.
setting_mouse = 마우스 조작
setting_mouse_help = 필드를 클릭하면 미노가 포인터를 따라옵니다. 클릭은 드롭, 휠은 회전, 우클릭은 홀드입니다.
setting_touch_controls = 조작 방식
setting_touch_controls_help = 제스처: 끌어서 이동과 소프트 드롭, 탭해서 회전, 아래로 튕겨 드롭, 위로 밀어 홀드.
setting_touch_left_handed = 왼손잡이용 버튼
setting_touch_left_handed_help = 오른손 엄지로 이동, 왼손 엄지로 회전과 드롭을 합니다.
setting_touch_sensitivity = 제스처 감도
setting_touch_sensitivity_help = 높을수록 조금만 끌어도 한 칸 움직입니다.

## The values of settings

value_on = 켬
value_off = 끔
value_instant = 즉시
value_milliseconds = { $value } ms
value_seconds = { $value }초
value_frames_per_second = { $value } fps
value_percent = { $value }%
value_lock_limited = 제한
value_lock_infinite = 무제한
value_lock_step = 스텝
value_pieces_bag = 7-bag
value_pieces_uniform = 완전 랜덤
value_kicks_srs = SRS
value_kicks_srs_plus = SRS+
value_falling_stepped = 한 칸씩
value_falling_smooth = 부드럽게
value_detail_calm = 간단
value_detail_standard = 표준
value_detail_full = 전체
value_celebration_off = 끔
value_celebration_gentle = 약하게
value_celebration_full = 강하게
value_skin_studs = 브릭
value_skin_smooth = 민무늬
value_skin_glass = 유리
value_skin_beads = 구슬
value_skin_neon = 네온
value_skin_gems = 보석
value_track_varied = 자동
value_track_drift = 표류
value_track_clockwork = 태엽
value_track_lamplight = 등잔불
value_track_daybreak = 새벽
value_track_gallop = 질주
value_track_overdrive = 폭주
value_theme_dark = 어둡게
value_theme_light = 밝게
value_theme_high_contrast = 고대비
value_palette_standard = 표준
value_palette_red_green = 적록
value_palette_blue_yellow = 청황
value_colours_auto = 자동
value_colours_true = 24비트
value_colours_indexed = 256
value_colours_sixteen = 16
value_colours_none = 없음
value_touch_buttons = 버튼
value_touch_gestures = 제스처

## settings.toml. Names and values of the file stay as they are in every language.

problems_title = settings.toml 확인 필요
problems_more = 외 { $count }건.
problems_defaults = 잘못된 값은 기본값으로 대신합니다. 파일은 그대로 두었습니다.
problem_value = { $line }행: { $name } 값이 { $value }입니다. 허용: { $allowed }
problem_key = { $line }행: { $name }의 { $key } 키 오류. 허용: { $allowed }
problem_many_keys = { $line }행: { $name }의 키가 { $count }개입니다. 최대 { $most }개입니다
problem_key_twice = { $line }행: { $key } 키가 { $name }, { $other } 양쪽에 있습니다. 한쪽만 쓰세요
problem_unknown = settings.toml { $line }행: 그 위치에 { $name } 설정은 없습니다
file_syntax = { $line }행: { $message }
file_not_a_table = { $name }: [{ $name }] 테이블이어야 합니다
allowed_switch = true 또는 false
allowed_or = { $list } 또는 { $last }
allowed_number = { $least }~{ $most }
allowed_time = { $least }~{ $most } ms, 또는 "6f" 같은 프레임
allowed_soft_drop = { $least }~{ $most } 또는 "instant"
allowed_keys = 영문자, 숫자, 기호, Left, Right, Up, Down, Space, Enter, Esc, Tab, Shift, Ctrl, F1~F24, Num0~Num9
file_comment_settings = fourfall의 설정입니다. 여기서나 게임에서 고치세요. 주석은 유지됩니다.
file_comment_defaults = 적지 않은 설정은 기본값을 씁니다.
file_comment_takes = 허용: { $allowed }.
file_comment_keys = 미국식 키보드의 위치 기준: { $names }.
file_comment_buttons = { $names }.
file_comment_two_players = 이 테이블과 다음 두 테이블은 2인 플레이용입니다.
file_comment_choices = fourfall에서 마지막으로 고른 항목과 내 모드, 별, 훈련 기록입니다. 지우지 마세요.

## Rule sheets. The keys and words of a file stay as they are in every language.

sheet_unnamed = 내 { $base }
sheet_setting = { $label } { $value }
sheet_settings = { $first }, { $second }
sheet_file_heading = fourfall 규칙 시트입니다. 원하는 대로 고치고 필요 없는 것은 지운 뒤, 다음 명령으로 플레이하세요: fourfall play --rules FILE
sheet_file_key = { $help } 허용: { $allowed }.
sheet_allowed_or = { $others } 또는 { $last }
sheet_allowed_switch = true 또는 false
sheet_allowed_range = { $least }~{ $most }
sheet_allowed_time = { $least }~{ $most } 사이의 시간
sheet_allowed_numbers = { $highest } 이하의 숫자 최대 { $longest }개
sheet_allowed_pieces = { $letters } 중에서 최대 { $most }글자
sheet_allowed_board = 꽉 차지 않은 { $width }칸짜리 줄 최대 { $rows }개
sheet_allowed_shapes = 모양마다 IOTSZJLFENHPQYRUVW 중 한 글자와 5x5 안의 최대 5칸
sheet_allowed_text = 최대 { $longest }자
sheet_error_line = { $line }행: { $fault }
sheet_error_too_long = 64 KiB 제한을 넘었습니다
sheet_error_syntax = key = value 형식이 아닙니다. 따옴표와 괄호를 확인하세요
sheet_error_table = 시트에는 섹션이나 테이블이 없습니다. 키를 한 행에 하나씩 쓰세요
sheet_error_no_base = base가 없습니다. base = "marathon" 같은 행을 추가하세요
sheet_error_unknown_key = '{ $key }' 키는 없습니다. 혹시 { $nearest }인가요?
sheet_error_repeated = { $key } 키가 중복되었습니다
sheet_error_value = { $key } '{ $value }' 불가. 허용: { $allowed }
sheet_error_no_effect = { $other } 값이 '{ $value }'일 때 { $key } 키는 효과가 없습니다
sheet_error_too_large = { $piece } 미노에 비해 필드가 너무 작습니다
sheet_error_odd_width = 두 배 크기 미노는 너비가 짝수여야 합니다
sheet_error_never_locks = 미노가 고정될 수 없습니다. 하드 드롭을 켜거나 고정 또는 중력을 바꾸세요
sheet_error_goal_past_limit = 목표를 이루기 전에 제한에 걸려 게임이 끝납니다
sheet_error_unused_shape = { $piece } 모양이 있지만 나오는 미노에는 없습니다
sheet_section_well = 필드
sheet_section_pieces = 미노
sheet_section_moves = 조작
sheet_section_speed = 속도
sheet_section_sight = 표시
sheet_section_start = 시작
sheet_section_scoring = 점수
sheet_section_attack = 공격
sheet_section_garbage = 방해 줄
sheet_section_goals = 목표

## Each key of a sheet: its label, and its help, which is also its comment in a printed sheet

sheet_key_width = 너비
sheet_key_width_help = 필드의 열 수입니다.
sheet_key_height = 높이
sheet_key_height_help = 필드 테두리 안의 줄 수입니다.
sheet_key_hidden_rows = 위쪽 여유
sheet_key_hidden_rows_help = 미노가 나오는 테두리 위 공간의 줄 수입니다. 그 위는 막혀 있습니다.
sheet_key_headroom = 위쪽 여유 표시
sheet_key_headroom_help = 테두리 위를 몇 줄까지 그릴지 정합니다.
sheet_key_clearing = 줄 지우기
sheet_key_clearing_help = 일반은 위쪽 줄이 그대로 내려옵니다. 연쇄는 미노의 남은 조각이 따로 떨어져 줄을 더 지우기도 합니다.
sheet_key_top_out = 탑아웃
sheet_key_top_out_help = 블록 아웃은 미노가 지형에 겹쳐 나올 때입니다. 록 아웃은 완전히 테두리 위에 고정될 때, 맨 윗줄은 지형이 거기 닿을 때도 끝납니다. 겹침은 고정까지 기다립니다.
sheet_key_clutch = 클러치
sheet_key_clutch_help = 줄을 지운 직후 미노가 나올 공간이 없으면 들어갈 때까지 위로 올립니다.
sheet_key_endless = 무한
sheet_key_endless_help = 탑아웃되면 필드를 비우고 게임을 계속합니다.
sheet_key_piece_set = 미노 세트
sheet_key_piece_set_help = 미노의 모양과 등장, 회전 방식입니다. 7종 세트에서 F E N H P Q Y R U V W는 펜토미노입니다.
sheet_key_shapes = 나만의 모양
sheet_key_shapes_help = U=X.X/XXX처럼 글자와 각 줄을 씁니다. 그 글자의 모양을 대신하여 게임에 나옵니다.
sheet_key_pieces = 나오는 미노
sheet_key_pieces_help = 랜덤 방식으로 뽑을 미노의 글자입니다.
sheet_key_piece_size = 미노 크기
sheet_key_piece_size_help = 두 배 크기 미노는 두 열씩 움직이고, 두 줄을 한 줄로 셉니다.
sheet_key_randomizer = 랜덤 방식
sheet_key_randomizer_help = 가방은 미노를 한 번씩 내고, 완전 랜덤은 매번 새로 뽑습니다. 나머지는 모노, 레트로, 등급 모드의 방식입니다.
sheet_key_previews = 넥스트 수
sheet_key_previews_help = 미리 보여 줄 미노 수입니다.
sheet_key_hold = 홀드
sheet_key_hold_help = 미노를 보관했다가 쓸 수 있는지 정합니다.
sheet_key_hard_drop = 하드 드롭
sheet_key_hard_drop_help = 미노를 단번에 떨어뜨려 고정할 수 있는지 정합니다.
sheet_key_turns = 회전 키
sheet_key_turns_help = 두 회전 키가 돌리는 방향입니다.
sheet_key_half_turn = 180도 회전
sheet_key_half_turn_help = 키 하나로 반 바퀴 돌릴 수 있는지 정합니다.
sheet_key_kicks = 킥
sheet_key_kicks_help = 회전이 막혔을 때 미노를 옮기는 방식입니다. 단순은 왼쪽, 오른쪽, 아래를 시도합니다. 대칭은 어떤 모양에도 맞습니다.
sheet_key_clock = 타이밍
sheet_key_clock_help = 현대식은 내 핸들링을 씁니다. 나머지 둘은 옛 기기의 프레임, 중력, 자동 이동을 따릅니다.
sheet_key_levels = 레벨 업
sheet_key_levels_help = 무엇으로 레벨이 오를지 정합니다.
sheet_key_start_level = 시작 레벨
sheet_key_start_level_help = 레벨 0에서는 중력이 없고, 줄을 지워도 레벨이 오르지 않습니다.
sheet_key_top_level = 최고 레벨
sheet_key_top_level_help = 레벨은 여기까지만 오릅니다.
sheet_key_level_lines = 레벨당 줄 수
sheet_key_level_lines_help = 레벨 하나를 올리는 줄 수입니다.
sheet_key_first_level_time = 첫 레벨 시간
sheet_key_first_level_time_help = 레벨이 처음 오를 때까지의 시간입니다.
sheet_key_level_time = 레벨당 시간
sheet_key_level_time_help = 다음 레벨까지 걸리는 시간입니다.
sheet_key_gravity = 중력
sheet_key_gravity_help = 미노가 한 줄 떨어지는 시간입니다. 레벨을 따르거나 아케이드처럼 점수를 따를 수도 있습니다.
sheet_key_gravity_growth = 중력 증가 %
sheet_key_gravity_growth_help = 레벨마다 한 줄 낙하 시간이 줄어드는 비율입니다.
sheet_key_spawn_fall = 등장 시 낙하
sheet_key_spawn_fall_help = 미노가 나오자마자 한 줄 내려올지 정합니다.
sheet_key_lock = 고정
sheet_key_lock_help = 제한과 무제한은 움직이면 지연이 리셋되고, 스텝은 리셋되지 않습니다. 수동은 하드 드롭을 기다립니다. 나머지는 지연이 없습니다.
sheet_key_lock_delay = 고정 지연
sheet_key_lock_delay_help = 미노가 닿은 뒤 고정까지의 시간입니다. 레벨 15를 넘으면 줄어듭니다.
sheet_key_lock_resets = 고정 리셋
sheet_key_lock_resets_help = 더 낮은 줄에 닿을 때마다 받는 지연 리셋 횟수입니다.
sheet_key_entry_delay = 등장 지연
sheet_key_entry_delay_help = 미노가 나오기 전의 대기입니다.
sheet_key_clear_delay = 클리어 지연
sheet_key_clear_delay_help = 줄이 지워지는 동안의 대기입니다.
sheet_key_ghost = 고스트
sheet_key_ghost_help = 미노가 떨어질 자리를 표시할 수 있는지 정합니다.
sheet_key_ghost_until_level = 고스트 종료 레벨
sheet_key_ghost_until_level_help = 이 레벨부터는 고스트가 없습니다.
sheet_key_blocks = 블록
sheet_key_blocks_help = 고정된 미노를 서서히 또는 바로 숨길 수 있습니다. 방해 줄은 계속 보이고, 게임이 끝나면 모두 드러납니다.
sheet_key_fade_time = 페이드 시간
sheet_key_fade_time_help = 고정된 미노가 안 보이게 될 때까지의 시간입니다.
sheet_key_board = 시작 필드
sheet_key_board_help = 윗줄부터 /로 이어 씁니다. 너비가 4라면 X.../XX.. 같은 식입니다. 연습에서 그려 퍼즐로 공유할 수도 있습니다.
sheet_key_queue = 지정 순서
sheet_key_queue_help = 처음에 나올 미노의 글자입니다.
sheet_key_after_queue = 지정 순서 이후
sheet_key_after_queue_help = 지정 순서가 끝나면 랜덤으로 넘어가거나, 순서를 반복하거나, 게임을 끝냅니다.
sheet_key_held = 시작 홀드
sheet_key_held_help = 처음부터 홀드에 있을 미노의 글자입니다.
sheet_key_spins = 스핀
sheet_key_spins_help = 스핀이 되는 미노입니다. 모두로 하면 움직일 수 없는 자리에 돌려 넣은 미노는 미니가 됩니다.
sheet_key_only_spins = 스핀 전용
sheet_key_only_spins_help = 스핀 없이 줄을 지우면 게임이 끝납니다.
sheet_key_scoring = 점수 방식
sheet_key_scoring_help = 점수 계산법입니다. 연속은 미니멀의 방식이고, 균일은 레벨을 무시합니다. 바꾸면 배점이 초기화됩니다.
sheet_key_line_points = 줄 점수
sheet_key_line_points_help = 1줄, 2줄 순서의 점수입니다. 그 이상은 마지막 숫자를 씁니다.
sheet_key_mini_points = 미니 점수
sheet_key_mini_points_help = 미니 스핀의 0줄, 1줄 순서의 점수입니다.
sheet_key_spin_points = 스핀 점수
sheet_key_spin_points_help = 정식 스핀의 0줄, 1줄 순서의 점수입니다.
sheet_key_all_clear_points = 퍼클 점수
sheet_key_all_clear_points_help = 필드를 비웠을 때 더하는 1줄, 2줄 순서의 점수입니다.
sheet_key_combo_points = 콤보 점수
sheet_key_combo_points_help = 콤보가 늘 때마다 더하는 점수입니다.
sheet_key_lock_points = 고정 점수
sheet_key_lock_points_help = 미노를 놓으면 받는 점수입니다.
sheet_key_bump_cost = 충돌 감점
sheet_key_bump_cost_help = 벽이나 지형에 부딪치면 잃는 점수입니다.
sheet_key_attack = 공격
sheet_key_attack_help = 표준은 대전, 충전식은 리그의 공격 방식입니다. 누적식은 리그의 예전 방식입니다. 바꾸면 공격 줄 수가 초기화됩니다.
sheet_key_versus = 대전
sheet_key_versus_help = 공격이 상대에게 가는 2인용 게임인지 정합니다.
sheet_key_line_attack = 줄 공격
sheet_key_line_attack_help = 1줄, 2줄 순서의 공격량입니다. 그 이상은 마지막 숫자를 씁니다.
sheet_key_mini_attack = 미니 공격
sheet_key_mini_attack_help = 미니 스핀의 1줄, 2줄 순서의 공격량입니다.
sheet_key_spin_attack = 스핀 공격
sheet_key_spin_attack_help = 정식 스핀의 1줄, 2줄 순서의 공격량입니다.
sheet_key_combo_attack = 콤보 공격
sheet_key_combo_attack_help = 첫 클리어부터 콤보 단계마다 더하는 공격량입니다.
sheet_key_back_to_back_attack = 백투백
sheet_key_back_to_back_attack_help = 백투백에 더하는 공격량입니다. 누적식에서는 이어 갈수록 늘어납니다.
sheet_key_all_clear_attack = 퍼클 공격
sheet_key_all_clear_attack_help = 필드를 비웠을 때의 공격량입니다. 표준에서는 그 클리어의 원래 공격을 대신합니다.
sheet_key_surge_from = 서지 시작
sheet_key_surge_from_help = 서지가 시작되는 백투백 횟수입니다. 백투백을 끊으면 서지가 나갑니다.
sheet_key_surge_rows = 서지 줄 수
sheet_key_surge_rows_help = 서지가 시작될 때의 줄 수입니다. 이후 한 번마다 1줄 늡니다.
sheet_key_garbage_bonus = 방해 줄 보너스
sheet_key_garbage_bonus_help = 스핀이나 쿼드로 방해 줄을 지우면 더하는 공격량입니다.
sheet_key_opener_pieces = 오프너 미노 수
sheet_key_opener_pieces_help = 이만큼 놓을 때까지는, 보낸 것보다 받는 공격이 많으면 두 배로 상쇄합니다.
sheet_key_attack_rise = 공격 증가 %
sheet_key_attack_rise_help = 게임 후반에 1분마다 공격이 늘어나는 비율입니다.
sheet_key_attack_rises_after = 공격 증가 시점
sheet_key_attack_rises_after_help = 공격이 늘기 시작하는 시간입니다.
sheet_key_garbage_start = 시작 줄 수
sheet_key_garbage_start_help = 시작할 때 깔려 있는 방해 줄 수입니다.
sheet_key_garbage_kept = 유지량
sheet_key_garbage_kept_help = 줄을 지울 때마다 방해 줄을 이만큼까지 다시 채웁니다.
sheet_key_garbage_every = 상승 간격
sheet_key_garbage_every_help = 방해 줄이 저절로 올라오는 간격입니다.
sheet_key_garbage_speed_up = 가속 %
sheet_key_garbage_speed_up_help = 한 줄 올라올 때마다 다음 간격이 줄어드는 비율입니다.
sheet_key_messiness = 불규칙도 %
sheet_key_messiness_help = 틈이 앞 줄과 다른 열에 생길 확률입니다.
sheet_key_backfire = 백파이어 %
sheet_key_backfire_help = 내 공격이 나에게 되돌아오는 비율입니다.
sheet_key_attack_messiness = 공격 불규칙도 %
sheet_key_attack_messiness_help = 한 공격 안에서 줄마다 틈의 위치가 바뀔 확률입니다.
sheet_key_garbage_delay = 공격 지연
sheet_key_garbage_delay_help = 공격이 올라오기 전에 기다리는 시간입니다.
sheet_key_garbage_cap = 공격 상한
sheet_key_garbage_cap_help = 미노 하나마다 올라오는 공격의 최대 줄 수입니다.
sheet_key_goal_lines = 줄 수
sheet_key_goal_lines_help = 지울 줄 수입니다.
sheet_key_goal_garbage = 방해 줄
sheet_key_goal_garbage_help = 지울 방해 줄 수입니다. 따로 생기는 방해 줄이 없으면 필드에 최대 10줄을 유지합니다.
sheet_key_goal_score = 점수
sheet_key_goal_score_help = 도달할 점수입니다.
sheet_key_goal_time = 버틸 시간
sheet_key_goal_time_help = 살아남아야 할 시간입니다.
sheet_key_goal_pieces = 미노
sheet_key_goal_pieces_help = 놓을 미노 수입니다.
sheet_key_goal_spins = 스핀
sheet_key_goal_spins_help = 성공할 스핀 횟수입니다. 줄을 지워야 인정됩니다.
sheet_key_goal_combo = 콤보
sheet_key_goal_combo_help = 도달할 콤보입니다. 두 번 연속으로 지우면 1콤보입니다.
sheet_key_goal_all_clears = 퍼펙트 클리어
sheet_key_goal_all_clears_help = 필드를 비울 횟수입니다.
sheet_key_goal_level = 레벨
sheet_key_goal_level_help = 도달할 레벨입니다.
sheet_key_goals_needed = 필요한 목표
sheet_key_goals_needed_help = 목표를 모두 이뤄야 하는지, 하나만 이뤄도 되는지 정합니다.
sheet_key_time_limit = 시간 제한
sheet_key_time_limit_help = 이 시간에 게임이 끝납니다. 남은 목표가 있으면 실패입니다.
sheet_key_piece_limit = 미노 제한
sheet_key_piece_limit_help = 미노를 이만큼 놓으면 게임이 끝납니다.
sheet_key_line_limit = 줄 제한
sheet_key_line_limit_help = 줄을 이만큼 지우면 게임이 끝납니다.
sheet_key_ranked_by = 순위 기준
sheet_key_ranked_by_help = 기록의 우열을 가리는 기준입니다. 목표로 하면 달성 시간을, 목표가 없으면 점수를 봅니다.

## The words that a sheet's keys take, as the editor shows them

sheet_word_standard = 표준
sheet_word_pentomino = 펜토미노
sheet_word_cascade = 연쇄
sheet_word_arcade = 아케이드
sheet_word_pastel = 파스텔
sheet_word_mono = 모노
sheet_word_retro = 레트로
sheet_word_grade = 등급
sheet_word_normal = 보통
sheet_word_double = 두 배
sheet_word_bag = 가방
sheet_word_uniform = 완전 랜덤
sheet_word_flat_then_bag = 평평한 것 후 가방
sheet_word_reroll = 재추첨
sheet_word_history = 히스토리
sheet_word_random = 랜덤
sheet_word_repeat = 반복
sheet_word_end = 종료
sheet_word_srs = SRS
sheet_word_srs_plus = SRS+
sheet_word_simple = 단순
sheet_word_mirrored = 대칭
sheet_word_none = 없음
sheet_word_modern = 현대식
sheet_word_fixed = 고정
sheet_word_lines = 줄 수
sheet_word_time = 시간
sheet_word_limited = 제한
sheet_word_infinite = 무제한
sheet_word_step = 스텝
sheet_word_manual = 수동
sheet_word_touch = 접촉
sheet_word_gravity = 중력
sheet_word_soft_drop = 소프트 드롭
sheet_word_plain = 일반
sheet_word_lock_out = 록 아웃
sheet_word_block_out = 블록 아웃
sheet_word_top_row = 맨 윗줄
sheet_word_overlap = 겹침
sheet_word_visible = 보임
sheet_word_fading = 페이드
sheet_word_invisible = 투명
sheet_word_t = T
sheet_word_all = 모두
sheet_word_runs = 연속
sheet_word_flat = 균일
sheet_word_charging = 충전식
sheet_word_chaining = 누적식
sheet_word_any = 하나
sheet_word_both = 양쪽
sheet_word_clockwise = 시계 방향
sheet_word_counter_clockwise = 반시계 방향
sheet_word_goal = 목표
sheet_word_score = 점수
sheet_word_survival = 생존
sheet_word_levels = 레벨
sheet_word_instant = 즉시

## Saved games

library_replay_missing = 그 리플레이는 이제 없습니다
library_game_taken_by_copy = 그 게임은 사라졌거나 다른 fourfall에서 이어 하고 있습니다
library_game_ended_in_tab = 그 게임은 다른 탭에서 끝났습니다
library_cannot_open = { $name } 열기 실패: { $cause }
library_cannot_discard = 게임 포기 실패: { $cause }
library_cannot_delete = 삭제 실패: { $cause }
library_cannot_export = 내보내기 실패: { $cause }
library_cannot_import = 가져오기 실패: { $cause }
library_cannot_back_up = 백업 실패: { $cause }
library_saved_at_last = 저장이 복구되어 모든 게임을 저장했습니다.
library_exported = { $path }에 내보냈습니다
library_no_backup = { $folder }에 백업이 없습니다. 다른 곳에 있다면 실행하세요: fourfall import FILE
library_set_aside = { $name } 파일을 damaged 폴더로 옮겼습니다: { $cause }
library_salvaged = { $name } 파일이 손상되어 damaged 폴더로 옮겼습니다. 그 게임에서 읽을 수 있는 부분은 보관했습니다
library_left_alone = { $name } 파일은 건너뜁니다: { $cause }
library_unusable_files = 파일 { $count }개를 쓸 수 없습니다. { $details }
library_sentences = { $first }. { $second }

## A browser's storage

library_storage_blocked = 브라우저 저장소가 차단되어 페이지를 닫으면 모두 사라집니다. 플레이는 할 수 있고, 설정에서 백업도 내보낼 수 있습니다.
library_games_given_up = 브라우저 저장소가 가득 차 오래된 게임 { $count }개를 지웠습니다. 최고 기록은 남습니다.
library_name_in_memory =
    { $refusal ->
        [full] 브라우저 저장소가 가득 차 이름은 페이지를 닫을 때까지만 유지됩니다.
        [failed] 브라우저 저장소 오류로 이름은 페이지를 닫을 때까지만 유지됩니다.
       *[blocked] 브라우저 저장소가 차단되어 이름은 페이지를 닫을 때까지만 유지됩니다.
    }
library_browser_refused =
    { $refusal ->
        [full] 브라우저 저장소가 가득 차 실패했습니다.
        [failed] 브라우저 저장소 오류로 실패했습니다.
       *[blocked] 브라우저 저장소가 차단되어 실패했습니다.
    }

## What an import came to

library_imported = 게임 { $count }개 가져옴
library_import_known = { $count }개는 이미 있음
library_import_unreadable = { $count }개는 손상되었거나 새 버전용임
library_import_faulty_settings = 백업의 settings.toml에 오류가 있어 내 설정 유지
library_statements = { $first }, { $second }

## Why a file cannot be read or written. Each follows a colon.

library_cause_full = 브라우저 저장소가 가득 찼습니다
library_cause_blocked = 브라우저 저장소가 차단되었습니다
library_cause_failed = 브라우저 저장소 오류입니다
library_cause_too_much_to_back_up = 게임이 백업 한도인 256 MiB를 넘습니다. 기록에서 긴 리플레이를 내보낸 뒤 삭제하거나, 컴퓨터에서는 데이터 폴더를 복사하세요
library_cause_settings_too_long = 1 MiB 제한을 넘었습니다
library_cause_not_utf8 = 일부 글자가 손실됩니다. UTF-8로 저장하세요
library_cause_read_only = 읽기 전용입니다
library_cause_name_taken = 백업이 아닌 파일이 그 이름을 씁니다. 다른 이름을 고르세요
library_cause_not_a_backup = fourfall 백업이 아닙니다
library_cause_backup_too_long = 256 MiB 제한을 넘었습니다
library_cause_backup_damaged = 파일이 잘렸거나 바뀌었습니다
library_cause_backup_newer = 더 새로운 fourfall에서 만들었습니다. 업데이트하세요
library_unreadable_folder = { $folder } 폴더를 읽을 수 없습니다: { $cause }
library_unreadable = 읽을 수 없습니다: { $cause }
library_unreadable_file = { $name }: 읽을 수 없습니다: { $cause }

## The coach: parts that several sentences share

coach_part_count =
    { $count ->
        [1] 한
        [2] 두
        [3] 세
        [4] 네
        [5] 다섯
        [6] 여섯
        [7] 일곱
        [8] 여덟
        [9] 아홉
       *[other] { $count }
    }
coach_part_wanted_count =
    { $wanted ->
        [1] 한
        [2] 두
        [3] 세
        [4] 네
        [5] 다섯
        [6] 여섯
        [7] 일곱
        [8] 여덟
        [9] 아홉
       *[other] { $wanted }
    }
coach_part_clear =
    { $clear ->
        [single] 한 줄
        [double] 두 줄
        [triple] 세 줄
        [quad] 쿼드
        [t_spin] T스핀
        [t_spin_single] T스핀 싱글
        [t_spin_double] T스핀 더블
        [t_spin_triple] T스핀 트리플
        [mini] 미니 T스핀
        [mini_single] 미니 T스핀 싱글
        [mini_double] 미니 T스핀 더블
        [mini_triple] 미니 T스핀 트리플
       *[none] 0줄
    }
coach_part_other_clear =
    { $other_clear ->
        [single] 한 줄
        [double] 두 줄
        [triple] 세 줄
        [quad] 쿼드
        [t_spin] T스핀
        [t_spin_single] T스핀 싱글
        [t_spin_double] T스핀 더블
        [t_spin_triple] T스핀 트리플
        [mini] 미니 T스핀
        [mini_single] 미니 T스핀 싱글
        [mini_double] 미니 T스핀 더블
        [mini_triple] 미니 T스핀 트리플
       *[none] 0줄
    }

## The review: titles of findings

coach_reason_topped_out = 탑아웃
coach_reason_blocked_well = 우물을 막음
coach_reason_spoiled_spin = 스핀 자리를 망침
coach_reason_buried_gap = 다음 틈을 덮음
coach_reason_covered_hole = 구멍을 만듦
coach_reason_missed_quad = 쿼드를 놓침
coach_reason_no_place_for_next = 다음 미노 자리가 없음
coach_reason_second_well = 우물을 또 만듦
coach_reason_missed_all_clear = 퍼펙트 클리어 놓침
coach_reason_wasted_t = T 미노 낭비
coach_reason_ignored_garbage = 방해 줄을 허용함
coach_reason_broke_back_to_back = 백투백을 끊음
coach_reason_burned = 줄 낭비
coach_reason_missed_set_up = 큰 클리어를 놓침
coach_reason_missed_dig = 방해 줄을 방치함
coach_reason_dropped_combo = 콤보를 끊음
coach_reason_rough = 울퉁불퉁한 지형
coach_reason_weaker = 더 좋은 자리가 있음
coach_reason_pause = 망설임
coach_reason_finesse = 불필요한 입력

## The review: what went wrong with a placement, and what was better

coach_finding_spins =
    { coach_part_flaw }. { coach_part_better_piece } 돌려 넣으면 { $lines ->
        [1] 한 줄
        [2] 두 줄
        [3] 세 줄
       *[other] { $lines }줄
    }을 지울 수 있었습니다
coach_finding_clears = { coach_part_flaw }. { coach_part_better_piece } 쓰면 { coach_part_clear } 클리어였습니다
coach_finding_fits =
    { coach_part_flaw }. { coach_part_better_piece } { $contrast ->
        [under_overhang] 지붕 아래{ " " }
        [turned_other_way] 반대로 돌려{ " " }
        [lower] 더 낮게{ " " }
        [higher] 더 높게{ " " }
       *[none] { "" }
    }{ coach_part_location } { $orientation ->
        [upright] 세우면
        [flat] 눕히면
       *[square] 놓으면
    } 됐습니다
coach_finding_sets_up = { $finding }. { coach_part_clear } 기회도 생깁니다
coach_finding_pause = 평소 { $usual }초면 놓는데, 미노 하나에 { $seconds }초를 망설였습니다
coach_part_flaw =
    { $flaw ->
        [topped_out] 탑아웃했습니다
        [blocked_well]
            { $availability ->
                [in_hold] 홀드에 I가 있는데 우물을 막았습니다
                [next] 다음이 I인데 우물을 막았습니다
               *[later] 우물을 막았습니다
            }
        [spoiled_spin]
            { $count ->
                [3]
                    { $availability ->
                        [in_hold] 홀드에 T가 있는데 T스핀 트리플을 망쳤습니다
                        [next] 다음이 T인데 T스핀 트리플을 망쳤습니다
                       *[later] T스핀 트리플을 망쳤습니다
                    }
               *[2]
                    { $availability ->
                        [in_hold] 홀드에 T가 있는데 T스핀 더블을 망쳤습니다
                        [next] 다음이 T인데 T스핀 더블을 망쳤습니다
                       *[later] T스핀 더블을 망쳤습니다
                    }
            }
        [buried_gap] 방해 줄의 다음 틈 위에 쌓았습니다
        [buried_gap_printed] 방해 줄의 다음 틈 위에 쌓았습니다
        [missed_quad] 쿼드가 되는데 I를 딴 데 썼습니다
        [no_place_for_next] 다음 { $flaw_piece } 미노를 놓을 자리가 없어졌습니다
        [second_well] { coach_part_count } 줄 깊이의 우물을 또 만들었습니다
        [missed_all_clear] { coach_part_count } 수 앞의 퍼펙트 클리어를 놓쳤습니다
        [wasted_t]
            { $count ->
                [3] T스핀 트리플 자리를 두고 T를 낭비했습니다
               *[2] T스핀 더블 자리를 두고 T를 낭비했습니다
            }
        [ignored_garbage] 방해 줄이 { coach_part_count } 줄 오는데 줄을 지우지 않았습니다
        [broke_back_to_back] 일반 클리어로 백투백을 끊었습니다
        [burned] { coach_part_count } 줄을 낭비했습니다
        [missed_set_up] { coach_part_count } 수 앞의 { coach_part_other_clear } 기회를 놓쳤습니다
        [missed_dig] 깎을 기회를 놓쳤습니다
        [dropped_combo] 콤보를 끊었습니다
        [rough] 지형이 울퉁불퉁해졌습니다
        [weaker] 다음 미노들을 놓기가 어려워졌습니다
       *[covered_hole] 빈칸 { coach_part_count } 개를 덮었습니다
    }
coach_part_better_piece =
    { $source ->
        [hold] 홀드해서 { $piece } 미노를
       *[in_play] { $piece } 미노를
    }
coach_part_location =
    { $location ->
        [left] { coach_part_distance } 왼쪽에
        [right] { coach_part_distance } 오른쪽에
        [one_column] { $first }열에
        [two_columns] { $first }, { $last }열에
       *[more_columns] { $first }~{ $last }열에
    }
coach_part_distance =
    { $distance ->
        [1] 한 칸
        [2] 두 칸
        [3] 세 칸
        [4] 네 칸
        [5] 다섯 칸
        [6] 여섯 칸
        [7] 일곱 칸
        [8] 여덟 칸
        [9] 아홉 칸
       *[other] { $distance }칸
    }

## Finesse

coach_extra_presses =
    { $count ->
        [0] 안 눌러도 되는데
       *[other] { coach_part_count } 번이면 되는데
    } { $used ->
        [1] 한 번
        [2] 두 번
        [3] 세 번
        [4] 네 번
        [5] 다섯 번
        [6] 여섯 번
        [7] 일곱 번
        [8] 여덟 번
        [9] 아홉 번
       *[other] { $used_digits }번
    } 눌렀습니다: { $presses }
coach_off_target = 목표를 벗어났습니다. 정답: { $presses }
coach_press_list = { $list }, { $next }
coach_press_none = 바로 드롭
coach_press_clockwise = 시계 방향 회전
coach_press_counter_clockwise = 반시계 방향 회전
coach_press_half_turn = 180도 회전
coach_press_tap_left = 왼쪽 톡
coach_press_tap_right = 오른쪽 톡
coach_press_slide_left = 왼쪽 길게
coach_press_slide_right = 오른쪽 길게
coach_press_soft_drop = 소프트 드롭

## The lesson's steps

coach_lesson_hard_drop = 미노를 틈에 떨어뜨리세요. 꽉 찬 줄은 지워집니다.
coach_lesson_shift = 미노를 왼쪽 윤곽 위로 옮긴 뒤 떨어뜨리세요.
coach_lesson_slide_to_wall = 오른쪽으로 계속 움직이면 미노가 벽까지 갑니다.
coach_lesson_turn_clockwise = 미노를 시계 방향으로 돌려 맞추세요.
coach_lesson_turn_counter_clockwise = 반대쪽으로도 돌릴 수 있습니다.
coach_lesson_tuck = 미노를 바닥까지 내리고, 지붕 밑으로 밀어 넣은 뒤 떨어뜨리세요.
coach_lesson_hold = 이 미노는 홀드해 두고, 다음 미노를 세워 틈에 넣으세요. 네 줄이면 쿼드입니다.

## Why a fumen cannot be read or written

coach_fumen_missing = Fumen이 아닙니다. v115@ 부분이 든 문자열이나 전체 링크를 붙여 넣으세요
coach_fumen_version = 버전 { $version }의 Fumen입니다. 편집기에서 v115@ 형식으로 다시 저장하세요
coach_fumen_character = Fumen에 쓰이지 않는 { $character } 문자가 있습니다. 다시 복사하세요
coach_fumen_cut_short = Fumen이 { $page }페이지에서 잘렸습니다. 전체를 복사하세요
coach_fumen_too_many_cells = Fumen { $page }페이지가 손상되었습니다: 필드의 칸이 너무 많습니다
coach_fumen_unknown_colour = Fumen { $page }페이지가 손상되었습니다: 알 수 없는 색의 칸이 있습니다
coach_fumen_piece_outside = Fumen { $page }페이지가 손상되었습니다: 미노가 필드 밖에 있습니다
coach_fumen_too_long = Fumen이 1,000,000바이트 또는 10,000페이지 제한을 넘었습니다
coach_fumen_too_high = 지형이 { $rows }줄인데 Fumen에는 { $most }줄까지만 들어갑니다

## Puzzles: difficulties, goals and failures

coach_difficulty_beginner = 입문
coach_difficulty_easy = 쉬움
coach_difficulty_medium = 보통
coach_difficulty_hard = 어려움
coach_goal_lines = { coach_part_count } 줄을 지우세요.
coach_goal_clear = 목표: { coach_part_clear }.
coach_goal_clear_twice = 목표: { coach_part_clear } 두 번.
coach_goal_two_clears = 목표: { coach_part_clear }, { coach_part_other_clear }.
coach_goal_combo = 미노 { coach_part_count } 개로 연속해서 줄을 지우세요.
coach_goal_perfect_clear = 퍼펙트 클리어로 필드를 비우세요.
coach_failure_topped_out = 지형이 꼭대기에 닿았습니다.
coach_failure_no_lines = 한 줄도 못 지웠습니다.
coach_failure_too_few_lines = { coach_part_wanted_count } 줄 중 { coach_part_count } 줄만 지웠습니다.
coach_failure_combo_too_short = 연속 { coach_part_wanted_count } 번이 목표인데 { coach_part_count } 번에 그쳤습니다.
coach_failure_no_perfect_clear = 필드를 비우기 전에 미노가 다 떨어졌습니다.
coach_failure_wrong_clear = { coach_part_other_clear } 대신 { coach_part_clear } 클리어입니다.
coach_failure_missing_clear = { coach_part_clear } 완성 전에 미노를 다 썼습니다.

## Titles and hints of the beginner puzzles

coach_puzzle_wall_kick_title = 벽을 차고
coach_puzzle_wall_kick_hint = T를 내려 벽까지 민 뒤 시계 방향으로 돌리세요. 킥으로 틈에 들어갑니다.
coach_puzzle_hook_title = 갈고리
coach_puzzle_hook_hint = L의 발이 위로 가게 세우세요.
coach_puzzle_tuck_title = 지붕 밑으로
coach_puzzle_tuck_hint = 미노는 바닥에 닿은 뒤에도 움직입니다. 첫 O를 소프트 드롭하고 왼쪽으로 미세요.
coach_puzzle_first_quad_title = 첫 쿼드
coach_puzzle_first_quad_hint = I가 들어갈 오른쪽 열을 비워 두세요.
coach_puzzle_save_the_i_title = I 아껴 두기
coach_puzzle_save_the_i_hint = I가 너무 일찍 나왔습니다. 홀드하세요.
coach_puzzle_first_t_spin_title = 첫 T스핀
coach_puzzle_first_t_spin_hint = T가 오른쪽을 향하게 해서 홈에 내린 뒤, 시계 방향으로 한 번 더 돌리세요.
coach_puzzle_clean_sweep_title = 싹쓸이
coach_puzzle_clean_sweep_hint = 두 번째 J는 첫 번째와 거꾸로 놓습니다.
coach_puzzle_first_combo_title = 3연속
coach_puzzle_first_combo_hint = 미노마다 줄을 지워야 합니다. 회전은 필요 없습니다.

## Titles and hints of the easy puzzles

coach_puzzle_t_spin_single_title = 반대쪽에서
coach_puzzle_t_spin_single_hint = 지붕이 오른쪽에 있으니 T는 왼쪽을 향해 들어갑니다.
coach_puzzle_mini_title = 미니
coach_puzzle_mini_hint = T를 눕혀 벽에 붙여 내린 다음에 돌리세요.
coach_puzzle_s_twist_title = S스핀
coach_puzzle_s_twist_hint = S를 시계 방향으로 돌려 내린 뒤 같은 쪽으로 또 돌리세요.
coach_puzzle_z_twist_title = Z스핀
coach_puzzle_z_twist_hint = S스핀의 좌우 반전입니다. 두 번 다 반시계 방향입니다.
coach_puzzle_j_twist_title = J스핀
coach_puzzle_j_twist_hint = J를 입구 왼쪽에 세우고, 바닥에 닿으면 돌리세요.
coach_puzzle_raise_the_roof_title = 지붕 얹기
coach_puzzle_raise_the_roof_hint = 스핀에는 지붕이 필요합니다. O를 홈의 한쪽 끝에 걸치세요.
coach_puzzle_one_piece_slot_title = 미노 하나로 만든 홈
coach_puzzle_one_piece_slot_hint = S를 왼쪽에 눕히면 벽도 되고 지붕도 됩니다.
coach_puzzle_spadework_title = 땅파기
coach_puzzle_spadework_hint = S를 첫 틈에 세우세요. 줄이 지워지면 J가 들어갈 틈이 드러납니다.
coach_puzzle_two_row_sweep_title = 마지막 한 조각
coach_puzzle_two_row_sweep_hint = I를 J의 등 위에 눕히세요. L은 벽 쪽에서 돌려 넣습니다.

## Titles and hints of the medium puzzles

coach_puzzle_l_keyhole_title = 열쇠 구멍
coach_puzzle_l_keyhole_hint = L의 발이 왼쪽을 향하게 해서 긴 쪽을 열쇠 구멍에 꽂고, 시계 방향으로 돌리세요.
coach_puzzle_i_twist_title = I스핀
coach_puzzle_i_twist_hint = I를 반시계 방향으로 돌려 통로 왼쪽에 세우고, 바닥에서 반대로 돌리세요.
coach_puzzle_t_spin_triple_title = T스핀 트리플
coach_puzzle_t_spin_triple_hint = T를 눕혀 지붕 밑에 밀어 넣고 시계 방향으로 돌리세요. 킥으로 두 줄 내려갑니다.
coach_puzzle_l_triple_title = L 트리플
coach_puzzle_l_triple_hint = T스핀 트리플의 킥은 L에도 통합니다.
coach_puzzle_z_triple_title = Z 트리플
coach_puzzle_z_triple_hint = Z를 눕혀 지붕 밑에 밀어 넣고 반시계 방향으로 돌리세요.
coach_puzzle_triple_roof_title = 트리플의 지붕
coach_puzzle_triple_roof_hint = 홈과 지붕 사이에 한 줄을 비워야 합니다.
coach_puzzle_back_to_back_title = 백투백
coach_puzzle_back_to_back_hint = 스핀을 하면 우물이 열립니다. 어느 미노가 먼저일까요?
coach_puzzle_patient_t_title = 기다리는 T
coach_puzzle_patient_t_hint = T를 홀드하세요. I는 지붕이 되고 L은 줄을 채웁니다.
coach_puzzle_four_wide_title = 4와이드
coach_puzzle_four_wide_hint = 미노마다 한 줄씩 지우면서 다음 자리를 남기세요. I는 눕힙니다.
coach_puzzle_three_to_go_title = 앞으로 3수
coach_puzzle_three_to_go_hint = I를 왼쪽에 세우세요. S는 마지막에 돌려 넣습니다.

## Titles and hints of the hard puzzles

coach_puzzle_double_then_triple_title = 더블 다음 트리플
coach_puzzle_double_then_triple_hint = 오른쪽을 향한 채 왼쪽 벽을 타고 내려가 반시계 방향으로 계속 돌리세요. 첫 T는 한 번 더 내려갑니다.
coach_puzzle_triple_then_double_title = 트리플 다음 더블
coach_puzzle_triple_then_double_hint = 트리플의 지붕이 더블의 지붕도 됩니다. 그 사이에 L로 줄을 채우세요.
coach_puzzle_from_scratch_title = 맨바닥에서
coach_puzzle_from_scratch_hint = T는 6열에서 아래를 향하게 됩니다. Z를 J 위에 세워 지붕을 만드세요.
coach_puzzle_narrow_the_slot_title = 홈 좁히기
coach_puzzle_narrow_the_slot_hint = 첫 T는 아래를 향하게 놓고, 둘째 T를 밀어 넣을 공간을 남기세요.
coach_puzzle_seven_in_a_row_title = 7연속
coach_puzzle_seven_in_a_row_hint = T를 아래로 향하게 놓으며 시작하고, S는 끝까지 홀드해 두세요.
coach_puzzle_four_to_go_title = 앞으로 4수
coach_puzzle_four_to_go_hint = L을 홀드하고 O부터 구석에 놓으세요. Z가 마지막입니다.
coach_puzzle_five_to_go_title = 앞으로 5수
coach_puzzle_five_to_go_hint = I를 벽에 세우고 그 옆에 L을 눕히세요.
coach_puzzle_six_to_go_title = 앞으로 6수
coach_puzzle_six_to_go_hint = J를 구석에 눕히고 그 옆에 S를 돌려 넣으세요.

## The journey

star_beat_rival = 라이벌 이기기
star_first_to_lines = 먼저 { $count }줄 지우기
star_first_to_score = 먼저 { $count }점 얻기
star_lines = { $count }줄 지우기
star_garbage = 회색 줄 { $count }줄 지우기
star_score = { $count }점 얻기
star_level = 레벨 { $level } 도달하기
star_last_seconds = { $count }초 버티기
star_spins = 스핀으로 { $count }번 줄 지우기
star_combo = { $count }콤보 달성하기
star_chain = { $count }연쇄 일으키기
star_all_clears =
    { $count ->
        [2] 필드 2번 비우기
       *[other] 필드 { $count }번 비우기
    }
star_at_once =
    { $times ->
        [1] { $lines }줄 동시에 지우기
        [2] { $lines }줄 동시에 지우기 2번
       *[other] { $lines }줄 동시에 지우기 { $times }번
    }
star_attack = { $count }줄 공격하기
star_within_pieces = 미노 { $count }개 안에 끝내기
star_within_seconds = { $count }초 안에 끝내기
star_no_singles = 한 줄만 지우는 일 없기
chapter_1_name = 여명
stage_sunrise_title = 해돋이
stage_sunrise_hint = 벽에서 벽까지 한 줄을 채우면 지워집니다. 첫 네모를 그대로 틈에 떨어뜨리세요.
stage_keyholes_title = 열쇠 구멍
stage_keyholes_hint = 처음 세 미노는 저마다 맞는 자리가 있습니다. 윤곽이 맞을 때까지 돌린 뒤 떨어뜨리세요.
stage_pebbles_title = 조약돌
stage_pebbles_hint = 작은 필드에 작은 미노입니다. 위를 평평하게 하고 틈은 덮지 마세요.
stage_four_at_once_title = 한 번에 네 줄
stage_four_at_once_hint = 긴 미노를 세워 틈에 떨어뜨리세요. 그 열은 다음을 위해 계속 비워 두세요.
stage_pastel_title = 파스텔빛 아침
stage_pastel_hint = 미노 7종이 모두 나오는 클래식입니다. 홀드가 없고, 미노는 닿으면 곧 고정됩니다.
stage_hare_title = 잠꾸러기 토끼
stage_hare_hint = 첫 라이벌은 느긋합니다. 토끼보다 먼저 열 줄을 지우세요.
chapter_2_name = 깊은 숲
stage_squirrel_title = 다람쥐의 곳간
stage_squirrel_hint = 긴 미노가 너무 일찍 나옵니다. 홀드로 보관하고, 네모난 틈을 채운 뒤 다시 꺼내세요.
stage_dig_in_title = 땅속으로
stage_dig_in_hint = 회색 줄마다 틈이 하나 있습니다. 맨 위 틈부터 채우고 다음 틈은 덮지 마세요. 작은 미노가 깎기 좋습니다.
stage_hollow_trunk_title = 속 빈 나무
stage_hollow_trunk_hint = 열이 넷뿐입니다. 미노마다 연달아 줄을 지우면 콤보가 됩니다.
stage_cascade_title = 떨어지는 돌
stage_cascade_hint = 클래식입니다. 지운 줄 위의 블록이 틈으로 떨어져 또 지워지기도 합니다. 홀드와 하드 드롭은 없습니다.
stage_giants_title = 거대 소나무
stage_giants_hint = 커다란 미노가 필드를 금세 채웁니다. 눕혀 놓고 일찍 지우세요.
stage_fox_title = 여우
stage_fox_hint = 여우와 점수를 겨룹니다. 미노마다 50점이고, 크게 지우면 훨씬 많이 받으며 회색 줄도 보냅니다.
chapter_3_name = 먼바다
stage_rising_tide_title = 밀물
stage_rising_tide_hint = 몇 초마다 회색 줄이 올라옵니다. 틈을 열어 두고 물을 퍼내세요.
stage_sea_caves_title = 바다 동굴
stage_sea_caves_hint = 아래를 눌러 네모를 바닥까지 내린 뒤, 옆으로 밀어 동굴에 넣으세요.
stage_waves_title = 파도
stage_waves_hint = 지그재그가 밀려옵니다. 세워서 같은 것끼리 쌓으세요. 실수는 긴 미노로 메웁니다.
stage_minimal_title = 종이배
stage_minimal_hint = 홀드가 없고 다음 미노 하나만 보이는 클래식입니다. 무엇이 와도 놓을 자리를 남기세요.
stage_horizon_title = 수평선
stage_horizon_hint = 넓고 얕은 바다입니다. 왼쪽이나 오른쪽을 꾹 누르면 미노가 끝까지 갑니다.
stage_shark_title = 상어
stage_shark_hint = 이제 지울 때마다 회색 줄을 보냅니다. 상어의 지형을 꼭대기까지 밀어 올리면 이깁니다.
chapter_4_name = 사막
stage_pyramid_title = 피라미드
stage_pyramid_hint = 양쪽 비탈을 채우면 피라미드가 한 줄씩 낮아집니다. 계단에는 지그재그가 잘 맞습니다.
stage_twist_title = 비틀어 넣기
stage_twist_hint = 네모는 왼쪽 틈에 넣으세요. T는 오른쪽을 향하게 세워 지붕 옆으로 내린 뒤 돌리세요.
stage_mirage_title = 신기루
stage_mirage_hint = 블록이 서서히 사라집니다. 기억할 것이 적도록 평평하게 쌓고 윤곽을 믿으세요.
stage_roof_title = 지붕 올리기
stage_roof_hint = 네모를 홈의 위쪽 모서리 하나에 걸치고, 그 밑으로 T를 돌려 넣으세요. 다음에는 직접 만들어 보세요.
stage_mono_title = 오래된 돌
stage_mono_hint = 넥스트, 홀드, 하드 드롭이 없는 클래식입니다. 아래를 누르면 미노가 빨리 내려옵니다.
stage_sphinx_title = 스핑크스
stage_sphinx_hint = 여기서는 T스핀이 아주 강한데, 스핑크스는 할 줄 모릅니다. 첫 T를 넣을 홈은 준비되어 있습니다.
chapter_5_name = 밤의 도시
stage_arcade_title = 네온 오락실
stage_arcade_hint = 벽이나 블록에 부딪칠 때마다 1점을 잃는 클래식입니다. 홀드, 하드 드롭, 넥스트가 없습니다.
stage_skyline_title = 빌딩 숲
stage_skyline_hint = 빌딩 사이의 거리를 채우세요. 나올 미노를 보고 거리마다 맞는 것을 아껴 두세요.
stage_rush_hour_title = 러시아워
stage_rush_hour_hint = 세 줄마다 미노가 빨라집니다. 낮게 쌓아야 여유가 생깁니다.
stage_back_alley_title = 뒷골목
stage_back_alley_hint = 벽은 이미 쌓여 있습니다. 미노마다 줄이 지워지게 골목에 넣어 콤보를 이어 가세요.
stage_power_cut_title = 정전
stage_power_cut_hint = 윤곽도 넥스트도 보이지 않습니다. 열을 세고, 쓰기 좋은 미노를 홀드해 두세요.
stage_cat_title = 길고양이
stage_cat_hint = 여기서는 콤보가 강합니다. 두세 칸 너비의 틈을 남기고 쌓은 뒤 연달아 지우세요.
chapter_6_name = 설원
stage_fresh_snow_title = 첫눈
stage_fresh_snow_hint = 블록을 다 지우면 퍼펙트 클리어입니다. 미노 셋이면 두 줄이 차고, 같은 미노 둘은 짝이 잘 맞습니다.
stage_avalanche_title = 눈사태
stage_avalanche_hint = 맨 윗줄을 지우면 쌓인 눈이 쏟아집니다. 떨어진 눈이 다른 줄을 채우면 연쇄입니다.
stage_snowflakes_title = 눈송이
stage_snowflakes_hint = 다섯 칸짜리 미노입니다. 긴 미노는 다섯 줄을 한 번에 지웁니다.
stage_black_ice_title = 빙판길
stage_black_ice_hint = 미노가 바로 바닥에 닿은 뒤 미끄러집니다. 양쪽으로 내려갈 수 있게 가운데를 높게 쌓으세요.
stage_descent_title = 하산
stage_descent_hint = 꼭대기 근처에서 시작합니다. 침착하게, 지울 수 있는 줄부터 지우며 내려가세요.
stage_yeti_title = 설인
stage_yeti_hint = 설인의 공격은 크고 느립니다. 필드 옆 게이지가 켜져 있을 때 줄을 지우면 녹아 없어집니다.
chapter_7_name = 오로라
stage_ribbons_title = 빛의 띠
stage_ribbons_hint = 중간에 작게 지우지 말고 네 줄씩 연달아 지우세요. 점수가 1.5배가 됩니다.
stage_corkscrew_title = 소용돌이
stage_corkscrew_hint = 오른쪽 틈부터 채우세요. T를 눕혀 내리고, 왼쪽 지붕 밑으로 민 뒤 시계 방향으로 돌리세요.
stage_ghost_lights_title = 도깨비불
stage_ghost_lights_hint = 블록이 금방 사라집니다. 지형의 윗면을 떠올리고, 윤곽을 단서로 삼으세요.
stage_dancers_title = 춤꾼들
stage_dancers_hint = 여기서는 모든 미노로 스핀할 수 있습니다. 움직일 수 없는 자리에 돌려 넣어 줄을 지우세요.
stage_echo_title = 메아리
stage_echo_hint = 내 공격이 회색 줄로 되돌아옵니다. 크게 지운 뒤 또 크게 지워 상쇄하세요.
stage_wolf_title = 늑대
stage_wolf_hint = 스핀과 네 줄 지우기를 이어 가면 서지가 충전됩니다. 다음 일반 클리어 때 터집니다.
chapter_8_name = 궤도
stage_weightless_title = 무중력
stage_weightless_hint = 중력은 없지만 미노가 60개뿐입니다. T스핀과 네 줄 지우기가 가장 효율이 좋습니다.
stage_asteroids_title = 소행성
stage_asteroids_hint = 바위가 길을 막고 떠 있습니다. 피해 가고, 밑으로 밀어 넣고, 줄의 일부로 삼으세요.
stage_visitors_title = 방문자
stage_visitors_hint = 낯선 모양들이 착륙했습니다. 큰 것에는 자리를 내주고, 작은 것으로 틈을 메우세요.
stage_countdown_title = 카운트다운
stage_countdown_hint = 3분 안에 40줄입니다. 앞 미노가 떨어지는 동안 다음 자리를 정하세요.
stage_re_entry_title = 재진입
stage_re_entry_hint = 미노는 빨라지고 바닥은 올라옵니다. 닥치는 대로 지우며 2분을 버티세요.
stage_machine_title = 머신
stage_machine_hint = 내가 아는 기술은 상대도 다 압니다. 낮게 쌓고 공격을 준비했다가, 상대가 높아졌을 때 치세요.
today_dig_no_hold_title = 홀드 없이 18줄 깎기
today_narrow_title = 다섯 열에서 2분
today_giant_pieces_title = 거대 미노로 50줄
today_flood_title = 차오르는 24줄 깎기
today_chains_title = 2분 동안 연쇄
today_fading_title = 사라지는 블록으로 30줄
today_eighty_pieces_title = 미노 80개로 최고 점수
today_five_cells_title = 다섯 칸 미노로 30줄
today_no_previews_title = 넥스트 없이 30줄
today_tiny_pieces_title = 작은 미노로 2분
today_ice_title = 빙판에서 30줄
today_one_way_title = 시계 방향으로만 30줄
today_speeding_title = 세 줄마다 더 빠르게

## Modes

mode_marathon_name = 마라톤
mode_marathon_summary = 10줄마다 더 빠르게
mode_sprint_name = 스프린트
mode_sprint_summary = 40줄 타임 어택
mode_lines_summary = { $lines }줄 타임 어택
mode_ultra_name = 울트라
mode_ultra_summary = 2분 동안 최고 점수 도전
mode_challenge_name = 챌린지
mode_challenge_summary = 10분 동안 최고 점수 도전
mode_dig_name = 깎기
mode_dig_summary = 방해 줄 빨리 깎기
mode_master_name = 마스터
mode_master_summary = 닿는 순간 고정되는 미노
mode_pentomino_name = 펜토미노
mode_pentomino_summary = 다섯 칸, 18가지 모양
mode_zen_name = 젠
mode_zen_summary = 중력도 게임 오버도 없음
mode_cascade_name = 캐스케이드
mode_cascade_summary = 잘린 돌이 떨어지며 연쇄
mode_arcade_name = 아케이드
mode_arcade_summary = 부딪칠 때마다 1점 감점
mode_pastel_name = 파스텔
mode_pastel_summary = 부드러운 색, 한 줄에 1점
mode_minimal_name = 미니멀
mode_minimal_summary = 밝고 간결하게, 연속 쿼드
mode_mono_name = 모노
mode_mono_summary = 회색에 검정, 넥스트 없음
mode_retro_name = 레트로
mode_retro_summary = 1989년 콘솔 규칙
mode_grade_name = 등급
mode_grade_summary = 1998년 오락실 규칙
mode_versus_name = 대전
mode_versus_summary = 줄을 지워 상대를 공격
mode_league_name = 리그
mode_league_summary = 콤보는 배율, 서지는 충전
mode_four_wide_name = 4와이드
mode_four_wide_summary = 좁은 필드에서 콤보
mode_invisible_name = 인비저블
mode_invisible_summary = 눈앞에서 사라지는 지형
mode_big_name = 빅
mode_big_summary = 두 배 크기의 미노
mode_survival_name = 서바이벌
mode_survival_summary = 차오르는 방해 줄 버티기
mode_backfire_name = 백파이어
mode_backfire_summary = 되돌아오는 내 공격
mode_spins_only_name = 스핀 전용
mode_spins_only_summary = 오직 스핀으로만 지우기

## The computer's levels, from the weakest

level_novice_name = 초보
level_novice_summary = 느리고 서툴며 구멍을 남깁니다
level_casual_name = 하수
level_casual_summary = 느긋하게 한두 줄씩 지웁니다
level_steady_name = 중수
level_steady_summary = 한 수 앞을 보며 쿼드를 노립니다
level_keen_name = 준고수
level_keen_summary = 1초에 하나씩 놓으며 쿼드를 이어 갑니다
level_skilled_name = 고수
level_skilled_summary = 밀어 넣기, T스핀, 콤보를 압니다
level_expert_name = 달인
level_expert_summary = 네 수 앞을 읽고 낭비가 적습니다
level_master_name = 마스터
level_master_summary = 넥스트를 다 읽고 손은 챔피언급입니다
level_machine_name = 머신
level_machine_summary = 누구의 손보다 빠릅니다

## Why another program forfeits

bot_malformed = 봇 프로토콜에 맞지 않는 행을 보냈습니다: { $error }
bot_queue_too_long = 봇 프로토콜에 맞지 않는 행을 보냈습니다: queue는 미노 { $pieces }개까지입니다
bot_start_too_large = 봇 프로토콜에 맞지 않는 행을 보냈습니다: start는 { $rows }줄, 미노 { $pieces }개까지입니다
bot_refused = 규칙을 거부했습니다: { $reason }
bot_timed_out = { $seconds }초 동안 응답이 없었습니다
bot_no_move = 수를 못 찾음
bot_illegal_move =
    { $rotation ->
       *[north] 불가능한 수를 골랐습니다: { $piece } 북향 ({ $x }, { $y })
        [east] 불가능한 수를 골랐습니다: { $piece } 동향 ({ $x }, { $y })
        [south] 불가능한 수를 골랐습니다: { $piece } 남향 ({ $x }, { $y })
        [west] 불가능한 수를 골랐습니다: { $piece } 서향 ({ $x }, { $y })
    }
bot_bad_command = 명령어가 아닙니다: 비어 있거나 따옴표가 닫히지 않았습니다
bot_not_started = 실행하지 못했습니다: { $error }
bot_ended = 종료됨 ({ $status })
bot_closed = 출력을 닫았습니다
bot_not_reading = 입력 읽기를 멈췄습니다
bot_line_too_long = { $bytes }바이트가 넘는 행을 보냈습니다
bot_unreadable = 읽지 못했습니다: { $error }

## Why there is no sound

no_sound_no_server = 소리 없이 진행합니다: PulseAudio나 PipeWire 서버가 없습니다
no_sound_no_device = 소리 없이 진행합니다: 사운드 장치가 없습니다
no_sound_no_web_audio = 소리 없이 진행합니다: 이 브라우저에는 Web Audio가 없습니다
no_sound_would_not_open = 소리 없이 진행합니다: 사운드 장치를 열 수 없습니다
no_sound_lost = 소리 없이 진행합니다: 사운드 장치 연결이 끊겼습니다

## Why a replay or an unfinished game cannot be opened

replay_error_empty = 쓸 수 없는 리플레이: 비어 있습니다
replay_error_other_file = 쓸 수 없는 리플레이: 다른 종류의 파일입니다
replay_error_cut_short = 쓸 수 없는 리플레이: 중간에 잘렸습니다
replay_error_format_zero = 쓸 수 없는 리플레이: 손상되었습니다. 형식 0은 없습니다
replay_error_bad_checksum = 쓸 수 없는 리플레이: 잘렸거나 바뀌어 체크섬이 맞지 않습니다
replay_error_altered_journal = 쓸 수 없는 리플레이: 내용이 바뀌어 체크섬이 맞지 않습니다
replay_error_trailing_bytes = 쓸 수 없는 리플레이: 끝 뒤에 데이터가 더 있습니다
replay_error_malformed = 쓸 수 없는 리플레이: 내용의 형식이 잘못되었습니다
replay_error_out_of_range = 쓸 수 없는 리플레이: 범위를 벗어난 값이 있습니다
replay_error_unknown_input = 쓸 수 없는 리플레이: 알 수 없는 입력이 있습니다
replay_error_bad_name = 쓸 수 없는 리플레이: 플레이어 이름이 너무 길거나 일반 텍스트가 아닙니다
replay_error_too_large = 쓸 수 없는 리플레이: 8 MiB 제한을 넘었습니다
replay_error_journal_too_large = 쓸 수 없는 리플레이: 48 MiB 제한을 넘었습니다
replay_error_too_long = 쓸 수 없는 리플레이: 30일 또는 미노 1,000,000개 제한을 넘었습니다
replay_error_too_many_inputs = 쓸 수 없는 리플레이: 입력 4,000,000개 제한을 넘었습니다
replay_error_late_input = 쓸 수 없는 리플레이: 30일 제한이 지난 뒤의 입력이 있습니다
replay_error_wrong_result = 쓸 수 없는 리플레이: 입력대로 재생하면 적힌 결과와 다릅니다
replay_error_wrong_round = 쓸 수 없는 리플레이: 입력대로 재생하면 적힌 공격이나 승패와 다릅니다
replay_error_different_games = 쓸 수 없는 리플레이: 양쪽이 같은 대전이 아닙니다
replay_error_different_ends = 쓸 수 없는 리플레이: 양쪽이 함께 끝나지 않습니다
replay_error_no_verdict = 쓸 수 없는 리플레이: 승패가 없습니다
replay_error_other = 쓸 수 없는 리플레이: { $error }
replay_error_newer_format = 새 버전의 fourfall이 필요합니다(형식 { $number })
replay_error_newer_rules = 새 버전의 fourfall이 필요합니다(규칙 개정 { $number })
replay_error_newer_sheet = 새 버전의 fourfall이 필요합니다(규칙 시트)
replay_error_newer_match = 새 버전의 fourfall이 필요합니다(매치)
replay_error_newer_import = 새 버전의 fourfall이 필요합니다(가져온 게임)
replay_error_newer_mode = 새 버전의 fourfall이 필요합니다({ $name } 모드)
replay_error_newer_players = 새 버전의 fourfall이 필요합니다({ $players }인 게임)

## Online: names, room codes and addresses that are refused

online_name_control = 이름에 제어 문자는 쓸 수 없습니다
online_name_too_long = 이름은 최대 { $count }자입니다
online_name_blank = 이름에 글자나 숫자가 있어야 합니다
online_name_checking = { $name } 이름을 쓸 수 있는지 확인 중...
online_name_taken = { $name } 이름은 사용 중입니다. 다른 이름을 고르거나, 내 이름이라면 백업을 가져오세요.
online_code_length = 방 코드는 영문과 숫자 { $count }자입니다. 입력하거나 링크를 붙여 넣으세요
online_code_character = 방 코드에 { $character } 문자는 없습니다. 확인하세요
online_address_host = 서버 주소의 호스트나 포트가 잘못되었습니다. 예: { $example }
online_address_scheme = 서버 주소가 http나 https가 아닙니다. 예: { $example }
online_address_path = 서버 주소에 URL로 쓸 수 없는 경로가 있습니다. 예: { $example }

## Online: why a request or a room failed

online_unreachable_timeout = 서버에 연결할 수 없습니다: 응답이 없습니다
online_unreachable_closed = 서버에 연결할 수 없습니다: 연결이 끊겼습니다
online_unreachable_busy = 서버에 연결할 수 없습니다: 혼잡하니 나중에 다시 시도하세요
online_unreachable_no_rooms = 서버에 연결할 수 없습니다: 이 주소에는 방이 없습니다(HTTP { $status })
online_unreachable_proxy = 서버에 연결할 수 없습니다: { $variable } 값은 HTTP 프록시여야 합니다
online_unreachable_unexplained = 서버에 연결할 수 없습니다: 접속에 실패했습니다
online_unreachable_system = 서버에 연결할 수 없습니다: { $error }
online_not_fourfall = fourfall 서버의 응답이 아닙니다. 주소를 확인하세요
online_server_down = fourfall 서버가 응답하지 않습니다(HTTP { $status }). 나중에 시도하세요
online_wrong_address = fourfall 서버가 응답하지 않습니다(HTTP { $status }). 주소를 확인하세요
online_unknown_board = 이 모드의 순위표를 쓰려면 서버를 업데이트해야 합니다
online_refused_name_taken = { $name } 이름은 다른 사람이 씁니다. 다른 이름을 고르세요
online_refused_no_route = 서버가 모르는 요청입니다. 업데이트하세요
online_refused_too_big = 리플레이가 1 MiB 제한을 넘었습니다
online_refused_too_long = 게임이 24시간 또는 미노 100,000개 제한을 넘었습니다
online_refused_too_slow = 리플레이가 다 전송되지 않았습니다. 다시 하세요
online_refused_custom = 규칙을 바꾼 커스텀 게임은 순위에서 제외됩니다
online_refused_set_up = 필드, 미노 순서, 시점을 골라 시작한 게임은 순위에서 제외됩니다
online_refused_versus = 상대와 겨룬 라운드는 순위에서 제외됩니다
online_refused_other_daily = 이 서버의 오늘의 게임이 아닙니다
online_refused_not_found = 서버에 그런 항목이 없습니다
online_refused_newer = 먼저 서버를 업데이트해야 합니다
online_refused_too_fast = 이 주소에서 보낸 요청이 너무 많습니다. 나중에 다시 시도하세요
online_refused_busy = 서버가 혼잡합니다. 잠시 후 시도하세요
online_refused_fault = 서버 오류입니다. 원인은 서버 로그에 있습니다. 나중에 시도하세요
online_room_left = 방에서 나왔습니다
online_room_not_fourfall = fourfall 서버의 응답이 아닙니다
online_room_out_of_sync = 게임과 서버의 라운드 상태가 다릅니다. 둘 다 업데이트하세요
online_room_update_game = 프로토콜 버전이 게임은 { $game }, 서버는 { $server }입니다. 게임을 업데이트하세요
online_room_update_server = 프로토콜 버전이 게임은 { $game }, 서버는 { $server }입니다. 서버를 업데이트하세요
online_room_rules_update_server = 서버가 구버전이라 이 규칙을 쓸 수 없습니다. 대전을 고르거나 업데이트를 요청하세요.
online_room_rules_update_game = 이 방의 규칙으로 플레이하려면 게임을 업데이트해야 합니다
online_room_rules_too_long = 방에서 쓸 시트는 { $bytes }바이트까지입니다. 지정 순서를 줄이세요.

## Online: waiting for the server, and watching a leaderboard's games

online_try_again = 다시 시도
online_daily_interrupted = 다른 화면이 열려 있어 오늘의 게임을 시작하지 않았습니다.
online_replay_title = { $name }의 { $title } 리플레이
online_played_by = 플레이어: { $name }

## Online: a backup's name, in the question whether to import it

online_import_games_and_name = 게임과 이름
online_import_name = { $name } 이름의 사용 권한도 들어 있습니다. "게임만"을 고르면 가져오지 않습니다.
online_import_other_name = 백업의 이름은 { $name }이지만 내 이름은 { $own } 그대로입니다. 온라인에서 { $name } 이름으로 바꿀 수 있으나, "게임만"을 고르면 불가능합니다.
online_import_other_server = 백업의 이름 { $name }의 효력은 { $server } 서버뿐입니다. "게임만"을 고르면 가져오지 않습니다.

## Online: a game that was posted to a leaderboard

online_posted_below_best = 순위표({ $board })에 등록했습니다. 내 최고 기록은 { $place }위입니다
online_posted_among_games = 순위표({ $board })에 전체 게임 중 { $place }위로 등록했습니다
online_posted_already = 이미 등록된 게임입니다

## Online: a game that was not posted to a leaderboard

online_post_later = 게임은 나중에 등록됩니다. { $reason }
online_post_name_taken = { $reason }. 온라인에서 이름을 바꾸면 게임이 등록됩니다.
online_post_needs_update = 서버가 업데이트되어야 이 게임을 등록할 수 있습니다. 그때까지 보관합니다.
online_post_refused = 등록 실패: { $reason }

## Online: a match won by forfeit

online_forfeit_left = { $loser } 님 퇴장
online_forfeit_stayed_away = { $loser } 님이 제때 돌아오지 않았습니다
online_forfeit_dropped = { $loser } 님의 연결이 너무 자주 끊겼습니다
online_forfeit_lagged = { $loser } 님의 지연이 너무 심합니다
online_forfeit_broke_rules = { $loser } 님이 규칙에 어긋나는 조작을 보냈습니다

## Online: why online.json cannot be read

online_accounts_damaged = 손상되었습니다({ $detail }). 고치거나 옮기세요
online_accounts_newer = 새 버전의 fourfall이 필요합니다(형식 { $format })

## Drawn by both the window and the terminal

draw_hold = 홀드
draw_next = 넥스트
draw_no_keys = 없음
draw_review = 복기
draw_review_remarks = 아쉬웠던 수
draw_legend_played = 둔 수
draw_legend_better = 추천 수
review_clean = 지적할 곳이 없습니다. 깔끔한 플레이였습니다.

## Drawn in the window

gui_piece_counts = 미노
gui_remark_compact = { $piece } ({ $time }): { $remark }
gui_inline_keys = { $action }: [{ $keys }]

## Spoken by a screen reader, in the window and the browser

gui_label_and_value = { $label }: { $value }
gui_figure = { $label } { $value }
gui_spoken_sequence = { $first }. { $second }
gui_stepper_less = { $label }: 줄이기
gui_stepper_more = { $label }: 늘리기
gui_pause = 일시정지
gui_countdown = { $seconds }초 후 시작
gui_rounds_won = { $name }: { $wins }승
gui_record_row = { $name }, { $result }, { $age }
gui_review_working = 코치가 게임을 살펴보고 있습니다
gui_remark_spoken = { $time }, { $piece }: { $remark }
gui_play_in_well = 이 필드에서 플레이
gui_remove_key = { $control }에서 { $key } 제거
gui_brush = 브러시 { $letter }

## Drawn in the terminal

tui_too_small = fourfall에는 { $needed } 터미널이 필요합니다. 지금은 { $actual }입니다.
tui_too_small_for_two = 필드 두 개를 보려면 터미널이 더 커야 합니다.
tui_pause = 일시정지
tui_score = 점수
tui_clears = 클리어
tui_legend_harm = 문제의 칸

## Imported matches

imports_title = 가져온 매치
imports_open = 가져온 매치
imports_match = { $first } vs { $second }
imports_score = { $first }–{ $second }
imports_score_and_age = { $score } · { $age }
imports_match_help = 가져온 매치는 순위에 들거나 등록되지 않습니다. 백업에는 포함됩니다.
imports_choose = 매치 가져오기
imports_choose_help = TETR.IO에서 매치 리플레이를 내려받으세요. 그 .ttrm 파일을 여기서 고르거나 페이지에 끌어다 놓으세요. 여러 개도 됩니다.
imports_downloads = 다운로드에서 가져오기
imports_downloads_help = TETR.IO에서 매치 리플레이를 내려받으세요. 다운로드 폴더의 .ttrm 파일을 모두 가져옵니다. 창에 파일을 끌어다 놓아도 됩니다.
imports_path = 파일이나 폴더 가져오기
imports_path_help = .ttrm 파일이나 그 폴더의 경로를 입력하세요.
imports_path_missing = 먼저 경로를 입력하세요.
imports_none_in = { $folder }에 .ttrm 파일이 없습니다
imports_you = 본인
imports_analyse = 매치 분석
imports_analyse_help = 코치가 양쪽의 모든 라운드를 살펴봅니다.
imports_you_help = 내 필드와 내 승수를 앞에 표시합니다.
imports_you_nobody = 없음
imports_you_question = 어느 쪽이 본인인가요?
imports_you_text = 한 번만 묻습니다. 나중에 바꾸려면 매치의 라운드 목록 아래에서 "본인"을 고르세요.
imports_you_neither = 없음
imports_delete = 이 매치 삭제
imports_delete_question = 매치를 삭제할까요?
imports_delete_text = { $game } 매치가 목록에서 사라집니다. 원본 파일은 그대로 남습니다.
imports_missing = 그 매치는 이제 없습니다
imports_heading = { $round }라운드 · { $score } · { $time }
imports_inexact_name = { $name } (불일치)
imports_match_title = 매치
imports_match_about = { $game }, { $score }. { $about }
imports_next_round = 라운드
imports_practise = 연습
imports_round = { $round }라운드
imports_round_won = { $name } 승 ({ $time })
imports_kept = 매치 { $count }개 가져옴
imports_known = 매치 { $count }개는 이미 있음
imports_round_inexact = { $result }, 불일치
imports_round_refused = 재생 불가
imports_round_exact = 양쪽 모두 키 입력으로 재현했으며, 파일의 합계와 일치합니다.
imports_handling = { $name } 님의 핸들링 사용
imports_handling_help = DAS, ARR 등을 내 설정에 복사합니다. 값을 먼저 보여 줍니다.
imports_help = 라운드는 다음 라운드로, 뒤로는 라운드 목록으로 갑니다. 연습은 앞에 표시된 플레이어의 지금 상황을 엽니다.
hint_round = 라운드
hint_practise = 연습
help_key_round = 이전, 다음 라운드
figure_attack_per_minute = 공격/분
figure_attack_per_minute_short = APM
figure_sent = 보냄
figure_received = 받음
carried_title = 이 핸들링을 쓸까요?
carried_summary = { $name }: DAS { $das } ms, ARR { $arr } ms, DAS 컷 { $cut } ms, 소프트 드롭 { $soft_drop }, 드롭 보호 { $guard } ms.
carried_soft_drop = 소프트 드롭은 계산법이 달라, 원래의 { $factor } 값을 같은 속도로 환산했습니다.
carried_soft_drop_capped = 그 소프트 드롭은 즉시를 뺀 이 게임의 최고 속도보다 빠릅니다.
carried_das_cut = 여기서 DAS 컷은 벽에서만이 아니라 회전할 때와 새 미노마다 적용됩니다.
carried_prefer_soft_drop = 옮기지 못한 설정: 이동보다 소프트 드롭 우선.
carried_buffering = 그대로 옮기지 못한 설정: IRS와 IHS. 여기서는 설정 하나로, 키를 누르고 있는 동안 둘 다 선입력됩니다.
carried_done = 핸들링을 바꿨습니다. 설정에서 조정할 수 있습니다.
ttrm_too_long = 64 MiB 제한을 넘었습니다
ttrm_cut_short = 파일이 잘렸습니다. 다시 내려받으세요
ttrm_foreign = TETR.IO 매치가 아닙니다
ttrm_solo = TETR.IO 1인용 게임(.ttr)입니다. 매치(.ttrm)만 열 수 있습니다
ttrm_older = TETR.IO의 예전 형식이라 열 수 없습니다
ttrm_newer = TETR.IO 형식 버전이 { $version }입니다. 새 버전의 fourfall이 필요합니다
ttrm_malformed = { $line }행 { $column }열이 손상되었습니다
ttrm_no_rounds = 라운드가 없습니다
ttrm_too_many_rounds = { $most }라운드 제한을 넘었습니다
ttrm_kept_damaged = 쓸 수 없는 매치: 잘렸거나 바뀌었습니다
ttrm_refused_option = { $round }라운드 재생 불가: { $name } 옵션의 { $value } 값은 지원하지 않습니다
ttrm_refused_players = { $round }라운드 재생 불가: 두 명이어야 하는데 { $count }명입니다
ttrm_refused_events = { $round }라운드 재생 불가: 이벤트가 손상되었습니다
ttrm_refused_length = { $round }라운드 재생 불가: 매치가 { $hours }시간 제한을 넘습니다
ttrm_differs = { $name } 님의 { $round }라운드가 파일과 다르게 재생됩니다: { $detail }
ttrm_differs_pieces = 미노 { $played }, 파일은 { $stated }
ttrm_differs_lines = 줄 { $played }, 파일은 { $stated }
ttrm_differs_attack = 공격 { $played }, 파일은 { $stated }
ttrm_differs_sent = 보낸 줄 { $played }, 파일은 { $stated }
ttrm_differs_received = 받은 줄 { $played }, 파일은 { $stated }
ttrm_differs_board = 마지막 필드가 다릅니다

## Goals of the rated puzzles

coach_goal_dig = 방해 줄을 { $count }줄 지우세요.
coach_goal_height = 생존: 지형을 { $count }줄까지 낮추세요.
coach_failure_perfect_clear_lost = 남은 미노로는 퍼펙트 클리어가 안 됩니다.
coach_failure_too_little_dug = { $wanted }줄 중 { $count }줄만 깎았습니다.
coach_failure_too_high = 지형이 { $count }줄입니다. { $wanted }줄 이하여야 합니다.

## Training

cannot_search = 컴퓨터와 코치를 불러오지 못했습니다. 연결을 확인하세요.
study_dealing = 준비 중...
figure_opener = 오프너
card_computer_pace = 초당 { $speed }미노, 분당 { $attack }줄 공격
level_matched = 맞춤
level_matched_summary = 내 게임과 승패에 따라 달라집니다.
level_matched_player = 파트너
option_computer_speed = 속도
option_speed_usual = 기본
option_speed_value = { $speed }/초
option_puzzle_theme = 주제
option_dig_rows = 줄 수
card_rated = 레이팅 퍼즐
card_rated_summary = 탐색으로 평가한 1,000여 문제
card_rated_about = 퍼즐마다 첫 시도가 레이팅에 반영됩니다. 퍼즐의 레이팅은 사람들의 결과가 아니라 탐색으로 추정한 값입니다.
card_rated_rating = 레이팅 { $rating }
rated_first_try = { $goal } 레이팅에 반영됩니다.
rated_missed = 실패로 처리됩니다: 레이팅 { $change }
rated_estimate = ~{ $rating }
rated_change = { $result } 레이팅 { $change }.
daily_puzzle = 오늘의 퍼즐
daily_puzzle_solved = 해결
challenge_height = 높이
challenge_progress = { $done }/{ $total }
challenge_hint = 윤곽에서 시작하는 풀이가 있습니다.
challenge_watching = 풀이 예시입니다.
theme_any = 전체
theme_t_spin = T스핀
theme_all_clear = 퍼클
theme_dig = 깎기
theme_combo = 콤보
theme_survive = 생존
card_all_clears = 퍼펙트 클리어
card_all_clears_summary = 반드시 풀리는 실전 가방
card_all_clears_about = 마지막 몇 개 또는 열 개 전부로 필드를 비우세요. 연속에서는 퍼펙트 클리어를 계속 이어 갑니다.
card_all_clears_best = { $count }연속
all_clears_text = 네 줄 안에서 필드를 비우세요. 반드시 풀립니다.
all_clears_run_title = 연속 퍼펙트 클리어
all_clears_run = 연속
all_clears_in_a_row =
    { $count ->
        [1] 퍼펙트 클리어! 계속 갑니다.
       *[other] { $count }연속 퍼펙트 클리어!
    }
practice_all_clear = 미노 { $count }개면 퍼펙트 클리어입니다. 힌트를 보세요.
practice_all_clear_shown = 윤곽을 따라가세요. 퍼펙트 클리어까지 { $count }개입니다.
garbage_title = 방해 줄
garbage_text = 네 줄짜리 공격이 게이지에서 대기하며, 줄을 지우면 상쇄됩니다. 불규칙도는 한 공격 안에서 틈이 바뀌는 빈도입니다.
garbage_rate = 분당 줄 수
garbage_messiness = 불규칙도 { $percent }%
card_digging = 깎기 연습
card_digging_summary = 기준보다 적은 미노로
card_digging_about = 시간은 재지 않습니다. 기준은 같은 미노와 방해 줄로 봇이 쓴 개수입니다. 힌트 없는 첫 시도만 최고 기록이 됩니다.
card_digging_best = 최고 { $gap }
digging_text = 되도록 적은 미노로 { $rows }줄을 깎으세요.
digging_left = 남음
digging_par = 기준
digging_next = 새 방해 줄
digging_under_par = { $pieces }개로 완료: 기준보다 { $count }개 적습니다!
digging_on_par = { $pieces }개로 완료: 기준과 같습니다!
digging_over_par = { $pieces }개로 완료: 기준보다 { $count }개 많습니다.
card_openers = 오프너
card_openers_summary = 배우고, 잊지 않기
card_openers_about = 실전 가방으로 쌓아 봅니다. 익숙해질수록 윤곽이 흐려지고, 틀린 것은 더 빨리 다시 나옵니다.
card_openers_due = 복습 { $count }
openers_learn = 새로 배우기
openers_review = 복습
openers_review_about = 복습할 것부터 하고 새것을 배웁니다. 다음은 { $name }입니다.
openers_about = { $about } 첫 가방의 { $one_side }%, 좌우 반전까지 { $either }%에서 됩니다.
openers_own_about = Fumen으로 직접 추가했습니다.
openers_damaged = Fumen을 읽을 수 없습니다.
openers_new = 신규
openers_level = { $level }/{ $top }
openers_due = { $level }/{ $top }, 복습
openers_in_days =
    { $days ->
        [1] { $level }/{ $top }, 내일
       *[other] { $level }/{ $top }, { $days }일 후
    }
openers_add = Fumen 추가
openers_add_text = 페이지마다 미노를 하나씩 놓거나, 기존 지형은 회색으로 새 미노는 색으로 그린 Fumen을 붙여 넣으세요.
openers_name = 오프너 이름
openers_name_text = 목록 맨 위에 추가됩니다.
openers_name_missing = 이름을 쓰세요.
openers_full = 내 오프너가 { $count }개입니다. 먼저 하나를 삭제하세요.
openers_delete = "{ $name }" 삭제
openers_this_bag = 이 가방
openers_no_bag = 가방 하나로는 첫 그림을 쌓을 수 없습니다. 쌓을 수 있는 미노를 찾아 드립니다.
openers_name_taken = 같은 이름의 오프너가 이미 있습니다.
openers_delete_question = 오프너를 삭제할까요?
openers_delete_text = { $name } 오프너와 그 진도가 사라집니다.
openers_misses = 실수
openers_other = 다른 것
openers_no_other = 이 가방으로 되는 다른 오프너는 없습니다
openers_also = 이 가방으로 { $names }도 됩니다.
openers_list = { $first }, { $second }
openers_list_more = { $names } 외 { $count }개
openers_now_all_clear = 이제 어떤 방법으로든 필드를 비우세요.
openers_built = 완성! 지금 레벨은 { $level }입니다. 오를수록 윤곽이 흐려집니다.
openers_built_with_help = 완성. 곧 다시 나옵니다.
opener_miss_elsewhere = { $piece } 미노 자리가 아닙니다. 다시 해 보세요.
opener_miss_order = { $piece } 미노 자리지만 아직 이릅니다. 홀드해 보세요.
opener_miss_spin = T는 돌려서 넣어야 합니다.
opener_miss_all_clear = 그러면 퍼펙트 클리어가 안 됩니다. 다시 해 보세요.
opener_error_pages = { $count }페이지를 넘습니다.
opener_error_no_pieces = 놓는 미노가 없고, 온전한 미노를 이루는 색도 없습니다.
opener_error_unbuildable = 어떤 순서로도 미노를 그렇게 놓을 수 없습니다.
opener_tki_name = TKI
opener_tki_about = 첫 가방에서 T스핀 더블. I가 일찍 나와야 합니다.
opener_perfect_clear_name = 개막 퍼클
opener_perfect_clear_about = 상자와 쐐기 모양. 다음 가방으로 틈을 채워 퍼펙트 클리어합니다.
opener_dt_cannon_name = DT포
opener_dt_cannon_about = 두 가방으로 T스핀 트리플 위에 T스핀 더블을 쌓습니다.
opener_mko_name = MKO
opener_mko_about = T를 홀드하고, 둘째 가방으로 지붕을 얹어 T스핀 더블을 합니다.
opener_albatross_name = 알바트로스
opener_albatross_about = 공중에서 T스핀 더블, 둘째 가방에서 트리플을 합니다.
opener_hachispin_name = 하치스핀
opener_hachispin_about = 첫 가방에서 T스핀 싱글, 둘째 가방에서 트리플을 합니다.
opener_single_double_name = SDPC
opener_single_double_about = 싱글, 더블, 퍼펙트 클리어. T스핀 두 번 뒤 필드를 비웁니다.
opener_grace_name = 그레이스 시스템
opener_grace_about = T를 홀드한 채 6열 상자를 쌓고 퍼펙트 클리어합니다.
opener_gamushiro_name = 가무시로
opener_gamushiro_about = 두 가방으로 T스핀 트리플. 어떤 첫 가방으로도 됩니다.
opener_mountain_name = 산악쌓기 2호
opener_mountain_about = 비탈 옆에서 T스핀 트리플. 어떤 첫 가방으로도 됩니다.
opener_honey_cup_name = 하치미츠포
opener_honey_cup_about = 퍼펙트 클리어하기 좋은 지형이 남는 T스핀 트리플입니다.
opener_stray_cannon_name = 미주포
opener_stray_cannon_about = S나 Z를 홀드로 넘겨 가운데에서 T스핀 트리플을 합니다.
opener_pancake_name = 팬케이크
opener_pancake_about = 첫 가방을 모두 쓰는 T스핀 트리플입니다.
opener_mr_t_spin_name = Mr. T-Spin
opener_mr_t_spin_about = 한쪽 벽에 탑을 쌓고 T스핀 싱글, 트리플을 이어 갑니다.
opener_pelican_name = 펠리컨
opener_pelican_about = 공중에서 T스핀 더블, 둘째 가방에서 한 번 더 합니다.
opener_ajanba_name = 아잔바
opener_ajanba_about = 낮은 지형에서 두 가방으로 T스핀 더블을 두 번 합니다.
opener_mechanical_name = 기계적 TSD
opener_mechanical_about = 바닥에서 T스핀 더블, 남은 지형 옆에서 한 번 더 합니다.

## The analysis of a game

verdict_book = 정석
verdict_best = 최선
verdict_good = 좋음
verdict_inaccuracy = 부정확
verdict_mistake = 실수
verdict_blunder = 대실수
loss_rows = { $amount }줄
loss_pieces = 미노 { $amount }개
loss_points = { $amount }점
moment_all_clear = 퍼클
moment_all_clear_text = 퍼펙트 클리어로 필드를 비웠습니다
moment_clear =
    { $clear ->
        [t_spin_double] T스핀 더블
        [t_spin_triple] T스핀 트리플
       *[quad] 쿼드
    }
moment_clear_text = { coach_part_clear } 성공. 코치도 크게 나은 수를 찾지 못했습니다
moment_clear_dug_text = { coach_part_clear } 성공. 방해 줄도 { coach_part_count } 줄 깎았습니다
moment_opener_text = 미노 { coach_part_count } 개로 정석 오프너 완성: { $name }
suggestion_text =
    { $source ->
        [hold] 홀드, { $piece }
       *[in_play] { $piece }
    }{ $orientation ->
        [upright] { " " }세워서
        [flat] { " " }눕혀서
       *[square] { "" }
    } { $width ->
        [1] { $first }열에
       *[other] { $first }~{ $last }열에
    }{ $payoff ->
        [all_clear] , 퍼펙트 클리어
        [now] , 바로 { coach_part_other_clear }
        [later] , 이어서 { coach_part_other_clear }
       *[none] { "" }
    }
habit_pauses = 망설이지 않기
habit_burned_lines = 쿼드를 노리기
habit_unspun_ts = T는 스핀으로
habit_broken_back_to_backs = 백투백 유지하기
habit_stacking_over_gap = 틈 열어 두기
habit_covered_holes = 구멍 없이 쌓기
habit_finesse = 입력 줄이기
habit_part_times =
    { $count ->
        [2] 두 번
       *[other] { $count }번
    }
habit_pauses_text = 평소보다 훨씬 오래 망설인 적이 { habit_part_times } 있습니다.
habit_burned_lines_text = 지형이 낮아 쿼드를 노릴 수 있었는데, { $of }줄 중 { $count }줄을 작은 클리어로 낭비했습니다.
habit_unspun_ts_text = T { $of }개 중 { $count }개를 스핀 없이 놓았습니다.
habit_broken_back_to_backs_text = 더 나은 수가 있는데도 백투백을 { habit_part_times } 끊었습니다.
habit_stacking_over_gap_text = 더 나은 자리가 있는데도 방해 줄의 다음 틈 위에 { habit_part_times } 쌓았습니다.
habit_covered_holes_text = 더 나은 자리가 있는데도 구멍을 { habit_part_times } 만들었습니다.
habit_finesse_text = 미노 { $of }개 중 { $count }개에서 필요 이상으로 입력했습니다.
habit_with_loss = { $evidence } 손해는 약 { $loss }입니다.
review_no_big_mistake = 큰 실수는 없지만 작은 실수가 많습니다. 분석에서 습관을 확인하세요.

## The analysis screen

analysis_open = 분석
analysis_title = 분석
analysis_help = 코치가 당시 보이던 정보만으로 모든 수를 평가했습니다. 그래프를 따라 이동하고, 더 나은 수순을 재생하거나 직접 놓아 보세요. 손해는 추정치입니다.
analysis_round = { $round }라운드
analysis_working = 분석 중...
analysis_won = { $time } 승리
analysis_lost = { $time } 패배
analysis_accurate = 정확도 { $share }
analysis_turned = 승부처 { $time }
analysis_percent = { $share }%
analysis_tab_game = 게임
analysis_tab_figures = 수치
analysis_tab_habits = 습관
analysis_tab_match = 매치
analysis_rounds = 라운드
analysis_round_ended =
    { $result ->
        [won] 승리: 상대가 { $downfall }
       *[lost] 패배: { $downfall }
    }
analysis_round_detail = { $time }, 정확도 { $accuracy }
analysis_round_detail_turned = { $time }, 정확도 { $accuracy }, 승부처 { $turned }
analysis_ended_it = { $name }의 패인
downfall_buried = 10초 새 { $rows }줄에 묻힘
downfall_own_stack = 방해 줄이 적은데 탑아웃
downfall_no_top_out = 나갔거나 뒤처짐
analysis_chance = 승리 확률
analysis_accuracy_graph = 정확도
analysis_bars = 보낸 줄과 받은 줄
analysis_moments = 주요 장면
analysis_no_moments = 특별한 장면이 없습니다.
analysis_accuracy = 정확도
analysis_attack_per_piece = 공격/미노
analysis_burned = 낭비한 줄
analysis_spun_ts = T스핀 비율
analysis_dug = 깎은 줄
analysis_inaccuracies = 부정확
analysis_mistakes = 실수
analysis_blunders = 대실수
analysis_place = 미노 { $number }/{ $of }
analysis_verdict = { $verdict }, { $loss } 손해
analysis_gain = +{ $loss }
analysis_less = −{ $loss }
analysis_now = 현재
analysis_rival = 상대
analysis_previous_moment = 이전 장면
analysis_previous_piece = 이전 미노
analysis_next_piece = 다음 미노
analysis_next_moment = 다음 장면
analysis_retry = 실수 재도전
analysis_try = 직접 놓기
analysis_no_mistakes = 재도전할 실수를 찾지 못했습니다.
analysis_this_game = 이번 게임
analysis_recent_games = 최근 4주, { $count }게임
analysis_no_habits = 크게 손해 본 습관은 없습니다.
analysis_drill_finesse = 피네스 연습
analysis_drill_digging = 깎기 연습
analysis_drill_spins = T스핀 연습
analysis_drill_stacking = 쌓기 연습
hint_piece_by_piece = 미노
hint_moment = 장면
hint_line = 수순 재생
help_key_piece_by_piece = 이전, 다음 미노
help_key_moment = 이전, 다음 장면
help_key_line = 다음 수순 재생
retry_text = 이 미노를 가장 좋은 자리에 놓아 보세요. 코치가 평가합니다.
retry_text_with_garbage = 방해 줄이 { $rows }줄 오고 있습니다. 가장 좋은 자리에 놓아 보세요.
retry_place = { $number }/{ $of }
retry_best = 코치의 최선 못지않은 수입니다.
retry_good = 좋은 수입니다.
retry_next = 다음 실수
missed_title = 놓친 기회
missed_text = { $goal } 내 게임에서 나왔던 상황입니다.
missed_none = 아직 없음
missed_later = 대기 { $count }
missed_due = 복습 { $count }
missed_done = 완료
missed_none_text = 놓친 큰 클리어를 코치가 찾으면 여기에 퍼즐로 나옵니다.

## The journey's map, and Today

journey_title = 여정
journey_start = 여정 시작
journey_heading = 여정 · { $chapter }/{ $chapters }장
journey_stars = { $won } / { $all }
journey_reward = 별 { $stars }개에 새 스킨
journey_help = 단계마다 한 가지를 배우며 별이 세 개 있습니다. 깨면 다음으로 넘어가고, 맞지 않는 단계 하나는 건너뛰어도 됩니다. 별은 여러 번에 걸쳐 모을 수 있고, 모으면 블록 스킨이 열립니다.
home_journey =
    { $days ->
        [0] 여정, 별 { $stars }/144
       *[other] 여정, 연속 출석 { $days }일째
    }
hint_stage = 단계
hint_chapter = 장
stage_number = { $number }단계
stage_closed = { $stage }부터 깨세요
stage_closed_text = 아직 열리지 않았습니다. 다음 차례는 { $stage }입니다.
stage_help = { $hint } 별 조건: { $first }, { $second }, { $third }.
stage_won = 잘했습니다!
stage_missed = 아쉽습니다
stage_stars = 별 { $count }/3
stage_best_stars = 이곳의 최고 기록은 별 { $count }/3
stage_continue = 계속
stage_to_map = 지도
stage_spoken = { $title }, 별 3개 중 { $count }개
star_spoken_won = { $goal }: 달성
star_took_pieces = { $count }개 씀
star_took_time = { $time } 걸림
star_needs_win = 깨야 인정
star_new = 신규
star_won_before = 이미 달성
skin_opened = 별을 모아 { $skin } 스킨이 열렸습니다. 설정의 화면에서 고르세요.
today_title = 오늘
today_with_streak =
    { $days ->
        [0] 오늘
        [1] 오늘 · 1일째
       *[other] 오늘 · { $days }일 연속
    }
today_server_game = 서버가 정한 오늘의 게임
today_puzzle_waits = 아직 퍼즐이 남았습니다
today_all_done = 모두 끝! 내일 또 만나요.
today_text = 오늘의 게임: { $game }. 모두가 같은 게임과 퍼즐을 받습니다. 하나만 해도 연속 출석이 이어지고, 하루는 빠져도 괜찮습니다.
today_game = 오늘의 게임 하기
today_game_done = 오늘의 게임: 완료
today_puzzle = 오늘의 퍼즐 풀기
today_puzzle_done = 오늘의 퍼즐: 해결
today_offline = 오프라인 플레이

## Calm results

calm_praise = 잘한 점
calm_tip = 다음엔 이렇게
praise_all_clears = 필드를 { $count }번 싹 비웠습니다
praise_spins = 스핀으로 { $count }번 지웠습니다
praise_quads = 네 줄을 동시에 { $count }번 지웠습니다
praise_chain = { $count }연쇄를 일으켰습니다
praise_combo = 미노 { $count }개로 연달아 지웠습니다
praise_level = 레벨 { $level }에 도달했습니다
praise_dug = 회색 줄을 { $count }줄 깎았습니다
praise_lines = { $count }줄을 지웠습니다
praise_pieces = 미노를 { $count }개 놓았습니다
tip_fill_rows = 미노를 벽에서 벽까지 고루 놓으세요. 틈이 없어진 줄은 사라집니다.
tip_holes = 떨어뜨리기 전에, 미노 밑에 빈칸이 남지 않는 자리를 찾아보세요.
tip_gap = 다음 미노로 채울 수 있게 맨 위 회색 줄의 틈은 덮지 마세요.
tip_quads = 가장자리 한 열을 비워 두었다가 긴 미노로 채우세요. 네 줄을 한 번에 지울 때 점수가 가장 높습니다.
tip_spins = 지붕 밑에 T 모양 틈을 남기고 T를 돌려 넣으세요. 같은 줄 수의 일반 클리어보다 점수가 높습니다.
tip_look_ahead = 미노가 떨어지는 동안 다음 미노를 보고 자리를 정하세요.
tip_presses = 왼쪽이나 오른쪽을 꾹 눌러 벽까지 보내세요. 여러 번 누르는 것보다 빠릅니다.
tip_at_once = 좁은 틈 하나를 남기고 쌓은 뒤 마지막에 채우세요. 여러 줄이 함께 지워집니다.
tip_few_pieces = 틈을 덮을 때마다 미노가 더 듭니다. 천천히, 덮지 말고 쌓으세요.
tip_all_clear = 마지막 미노로 남김없이 지울 수 있게 낮고 고르게 쌓으세요.
tip_combo = 좁은 틈 옆에 높이 쌓은 뒤, 미노마다 한 줄씩 지우세요.
tip_chain = 틈 위에 블록을 걸쳐 두세요. 밑의 줄이 지워지면 떨어져서 틈을 채웁니다.
tip_flat = 어떤 미노든 놓을 수 있게 지형을 낮고 거의 평평하게 유지하세요.
tip_well_played = 큰 실수가 없었습니다. 다음에는 조금 더 빠르게 해 보세요.

## Terms, each with what it means

terms_title = 용어
terms_open = 용어 설명
terms_explain = { $term } 설명
term_hold = 홀드
term_hold_meaning = 미노 하나를 보관하는 곳입니다. 다시 홀드하면 맞바꾸며, 미노마다 한 번만 됩니다.
term_next = 넥스트
term_next_meaning = 다음에 나올 미노를 순서대로 보여 줍니다.
term_ghost = 고스트
term_ghost_meaning = 미노가 떨어질 자리를 보여 주는 흐릿한 그림자입니다.
term_drops = 소프트/하드 드롭
term_drops_meaning = 소프트 드롭은 미노를 더 빨리 내립니다. 하드 드롭은 단번에 바닥까지 내려 고정합니다.
term_lines = 줄 수
term_lines_meaning = 틈 없이 채운 줄은 지워지고 한 줄로 셉니다. 한 번에 한 줄, 두 줄, 세 줄을 지우면 싱글, 더블, 트리플입니다.
term_level = 레벨
term_level_meaning = 줄을 지우면 오릅니다. 미노가 빨라지고 점수도 커집니다.
term_quad = 쿼드
term_quad_meaning = I 미노를 세워 네 줄을 한 번에 지우는 것입니다. 한 줄씩 네 번보다 점수가 훨씬 높습니다.
term_spin = T스핀
term_spin_meaning = 그냥 떨어뜨려서는 못 넣는 틈에 T를 돌려 넣는 기술입니다. 점수와 공격이 큽니다. 미니는 더 약한 종류입니다.
term_combo = 콤보
term_combo_meaning = 미노마다 연달아 줄을 지우는 것입니다. 두 번 연속으로 지우면 1콤보입니다.
term_back_to_back = 백투백
term_back_to_back_meaning = 중간에 일반 클리어 없이 쿼드나 스핀을 이어 가는 것입니다. 매번 보너스가 붙습니다.
term_all_clear = 퍼클
term_all_clear_meaning = 퍼펙트 클리어. 필드를 완전히 비우는 것입니다.
term_chain = 연쇄
term_chain_meaning = 캐스케이드에서는 줄을 지운 뒤 떨어진 돌이 다른 줄을 채우기도 합니다. 더 지워질 때마다 연쇄가 늡니다.
term_garbage = 방해 줄
term_garbage_meaning = 바닥에서 올라오는 회색 줄로, 틈이 하나씩 있습니다. 이것을 지우는 일을 깎기라고 합니다. 올라올 양은 필드 옆 게이지에 보입니다.
term_attack = 공격
term_attack_meaning = 줄을 지워 상대에게 보내는 방해 줄입니다. 나에게 오는 방해 줄이 있으면 먼저 상쇄합니다.
term_attack_rate = 공격 / 분
term_attack_rate_meaning = 1분 동안 만든 공격 줄 수입니다. APM이라고도 합니다.
term_surge = 서지
term_surge_meaning = 리그에서 백투백을 길게 이으면 공격이 쌓입니다. 다음 일반 클리어 때 모두 나갑니다.
term_top_out = 탑아웃
term_top_out_meaning = 지형이 필드 꼭대기에 닿아 지는 것입니다.
term_speed = 미노 / 초
term_speed_meaning = 1초에 놓는 미노 수입니다. PPS라고도 합니다.
term_keys = 입력 / 미노
term_keys_meaning = 미노 하나에 키를 평균 몇 번 누르는지입니다. 적을수록 빠릅니다.
term_finesse = 피네스
term_finesse_meaning = 미노를 최소 입력으로 놓는 기술입니다. 그보다 많이 누르면 미스입니다. 퍼센트는 미스 없이 놓은 비율입니다.
term_pace = 최고 대비
term_pace_meaning = 지금 시점에서 내 최고 기록보다 얼마나 앞서거나 뒤처졌는지입니다.
term_quad_rate = 쿼드 비율
term_quad_rate_meaning = 지운 줄 가운데 쿼드로 지운 비율입니다.
term_drought = I 가뭄
term_drought_meaning = 마지막 I 이후에 나온 미노 수입니다.
term_grade = 등급
term_grade_meaning = 등급 모드에서 점수로 매깁니다. 9에서 1까지, 이어서 S1에서 S9까지 오릅니다.
term_hole = 구멍
term_hole_meaning = 위가 블록으로 덮인 빈칸입니다. 덮은 블록을 치워야 그 줄을 지울 수 있습니다.
term_well = 필드
term_well_meaning = 미노를 쌓는 공간 전체입니다. 쿼드를 위해 비워 두는 한 열은 우물이라고 합니다.
term_burn = 낭비
term_burn_meaning = 쿼드나 스핀에 쓸 수 있었던 줄을 작게 지워 버리는 것입니다.
term_opener = 오프너
term_opener_meaning = 큰 클리어로 이어지는 정해진 초반 쌓기입니다. 개막 빌드라고도 합니다.
term_accuracy = 정확도
term_accuracy_meaning = 내 수가 코치의 최선에 얼마나 가까운지를 0~100으로 나타냅니다.
term_verdicts = 실수, 대실수
term_verdicts_meaning = 코치의 추천보다 조금 손해면 부정확, 더 크면 실수, 가장 크면 대실수입니다. 정석은 오프너에 속하는 수입니다.
term_chance = 승리 확률
term_chance_meaning = 양쪽의 지형, 오고 있는 방해 줄, 지금까지의 공격으로 추정한 값입니다.
term_bag = 7-bag
term_bag_meaning = 미노 7종이 하나씩 든 가방 단위로 나오므로, 오래 안 나오는 미노가 없습니다.
term_kick = 킥
term_kick_meaning = 돌릴 공간이 없을 때 미노를 가까운 빈자리로 밀어 주는 보정입니다. SRS와 SRS+는 그 보정을 정한 표입니다.
term_das = DAS와 ARR
term_das_meaning = DAS는 좌우 키를 누른 뒤 미노가 미끄러지기 시작할 때까지의 시간입니다. ARR은 그 뒤 한 칸마다 걸리는 시간입니다.
term_fumen = Fumen
term_fumen_meaning = 필드를 담은 한 줄짜리 텍스트로, 상황을 공유할 때 씁니다.
term_streak = 출석
term_streak_meaning = 오늘의 게임을 하거나 퍼즐을 푼 날의 수입니다. 하루 빠지는 것은 괜찮지만 이틀 연속 빠지면 끊깁니다.

## Trends

trends_title = 추이
trends_help = 각 수치는 최근에 분석한 10게임의 평균이고, 그 앞은 이전 10게임의 평균입니다. 결과 화면에 머물거나 분석을 열면 그 게임이 분석됩니다.
trends_measure = 지표
trends_mean = 10게임 평균
trends_rivals = 상대
trends_no_rivals = 이기고 진 라운드가 상대별로 여기에 집계됩니다.
hint_trends = 추이
hint_measure = 지표
