### Japanese. Translated by a language model; no native speaker has checked it.

# Terms checked against: 26F-Studio/Techmino (parts of lang_ja.lua and dict_ja.lua), and excerpts of public opener trainers for the openers' names.
#
# piece = ミノ (counted as 個, or 手 for moves)
# well, board = 盤面
# well (the open column) = 縦穴
# stack = 地形
# line, row, column, cell = ライン, 段, 列, マス
# hold = ホールド (HOLD on short labels)
# next, previews = ネクスト (NEXT on short labels)
# ghost, outline = ゴースト, 枠
# soft drop, hard drop = ソフトドロップ, ハードドロップ
# lock = 固定
# kick = 壁蹴り
# twist = 回転入れ
# quad = クアッド
# T-spin = Tスピン
# combo = REN
# chain = 連鎖
# back-to-back = BtB
# all clear, perfect clear = パフェ
# attack = 火力 (the amount), 攻撃 (the act)
# garbage, rise = おじゃま, せり上がり
# gap (in garbage) = 穴, 下穴
# hole = すき間
# cancel = 相殺
# dig = 掘り
# burn = 削り
# surge = サージ
# top out = 窒息
# finesse = 最適化
# handling = 操作感
# opener = 開幕テンプレ (テンプレ on short labels)
# 7-bag, first bag = 7種一巡, 1巡目
# fumen = テト譜
# match, round = 試合, セット
# room = 部屋
# computer, program, bot = CPU, 外部AI, ボット
# leaderboard = ランキング
# review, analysis = 振り返り, 解析
# journey = 冒険

## The language

language_name = 日本語
thousands_separator = ,
setting_language = 言語
setting_language_help = 翻訳は言語モデルによるもので、母語話者の確認は受けていません。
value_language_system = システム
cannot_load_language = 言語を読み込めませんでした。接続を確認してください。自動で再試行します。

## The browser's page, before the game runs

page_needs_simd = fourfallにはSIMD対応のWebAssemblyが必要です。2023年以降のブラウザは対応しています。
page_needs_web_gl = fourfallにはWebGLが必要ですが、このブラウザでは未対応か無効になっています。
page_not_loaded = fourfallを読み込めませんでした：{ $cause }。接続を確認して再読み込みしてください。
page_fault = fourfallでエラーが起きました。ページを再読み込みすると続きから遊べます。
page_loading = 読込中
page_text_field = 入力欄

## What commands print, if they are given --language. Their English must not change.

command_review_totals = ミノ数 { $pieces }、クアッド { $quads }、悪手 { $mistakes }、最適化 { $finesse }
command_analysis_totals = 精度 { $accuracy }%、ミノ数 { $pieces }、疑問手 { $inaccuracies }、悪手 { $mistakes }、大悪手 { $blunders }
command_piece = { $piece }手目
command_loss = { $text }（{ $loss }の損）
command_habit = { $title }。{ $text }
command_round = 第{ $round }セット、{ $player }
command_round_inexact = 第{ $round }セット、{ $player } (ずれあり)
command_no_games = 終えたゲームはまだありません。
command_exported = 設定と{ $digits }件のゲームを書き出しました
command_imported_settings = { $games }。設定は{ $count }項目変わりました
command_match_imported = 取り込み完了：{ $first } 対 { $second }、{ $wins }–{ $losses }
command_match_known = 取り込み済み：{ $first } 対 { $second }、{ $wins }–{ $losses }
command_submitted = { $name }の記録（ID { $entry }）がランキング{ $board }に載りました
command_submitted_ranked = { $name }の記録（ID { $entry }）がランキング{ $board }の{ $rank }位に載りました
command_solvable = { $percent }% ({ $solvable }/{ $of })
command_solvable_at = --height { $height } で { $percent }% ({ $solvable }/{ $of })
command_solution = 解{ $number }：{ $fumen }
command_more_solutions = ほかの解は --solutions N で表示できます。

## Times and dates

time_seconds = { $seconds }秒
time_days = { $days }日 { $rest }
age_unknown = 日付なし
age_now = たった今
age_minutes = { $minutes }分前
age_hours = { $hours }時間前
age_days = { $days }日前

## Buttons that several screens have

button_back = 戻る
button_close = 閉じる
button_cancel = キャンセル
button_yes = はい
button_no = いいえ
button_menu = ホーム
button_play = プレイ
button_open = 開く
button_create = 作成
button_join = 参加
button_watch = 見る
button_spectate = 観戦
button_use = 決定
button_paste = 貼付
button_export = 書き出す
button_watch_replay = リプレイを見る
button_picture = 画像
button_save_picture = 画像を保存
button_rematch = 再戦
button_next_round = 次のセット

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
pad_up = 上
pad_down = 下
pad_left = 左
pad_right = 右
pad_stick_up = Stick上
pad_stick_down = Stick下
pad_stick_left = Stick左
pad_stick_right = Stick右
pad_south = 南
pad_east = 東
pad_west = 西
pad_north = 北
pad_left_bumper = LB
pad_right_bumper = RB
pad_left_trigger = LT
pad_right_trigger = RT
pad_select = Select
pad_start = Start
gamepad_connected = パッドを接続しました
mouse_play_started = マウス操作：クリックで設置、ホイールで回転、右クリックでホールド

## What keys can be bound to

control_left = 左移動
control_right = 右移動
control_move = 移動
control_soft_drop = ソフトドロップ
control_soft_drop_to_rest = 底までソフトドロップ
control_hard_drop = ハードドロップ
control_clockwise = 右回転
control_counter_clockwise = 左回転
control_turn = 回転
control_half_turn = 180度回転
control_hold = HOLD
control_pause = ポーズ
control_restart = やり直す
control_quit = 終了
control_undo = 戻す
control_hint = ヒント
control_redo = 進める
control_edit = 盤面を編集
control_help = ヘルプ
control_ghost = ゴースト
control_stripes = 縦じま
control_grid = マス目
control_colour = カラー
control_music = BGM
control_effects = 効果音
switched_on = { $setting } ON
switched_off = { $setting } OFF

## Touch

gesture_drag_sideways = 左右にドラッグ
gesture_drag_down = 下ドラッグ
gesture_flick_down = 下フリック
gesture_tap = タップ
gesture_tap_right = 右をタップ
gesture_tap_left = 左をタップ
gesture_two_fingers = 2本指
gesture_swipe_up = 上スワイプ
touch_button_hold = HOLD
touch_button_drop = ドロップ

## The strip under a screen. Each follows a key, as in "Enter play".

hint_add = 追加
hint_back = 戻る
hint_cancel = やめる
hint_change = 変更
hint_choose = 選択
hint_colour = 色
hint_continue = 続ける
hint_create = 作成
hint_difficulty = 難易度
hint_done = 完了
hint_drop = ドロップ
hint_extras = その他
hint_fill = 塗る/消す
hint_game = ゲーム
hint_garbage = おじゃま
hint_grid = マス目
hint_help = ヘルプ
hint_hold = HOLD
hint_join = 参加
hint_leave = 退出
hint_level = レベル
hint_lines = ライン
hint_mode = モード
hint_move = 移動
hint_open = 開く
hint_page = ページ
hint_pause = ポーズ
hint_play = 開始
hint_play_replay = 再生
hint_remark = 指摘
hint_remove = 削除
hint_rounds = セット
hint_section = 分類
hint_set = 決定
hint_soft_drop = ソフドロ
hint_stop = 停止
hint_turn = 回転
hint_type = 入力
hint_watch = 見る

## Help

help_title = ヘルプ：{ $subject }
help_title_mode = { $mode }の遊び方
help_about = { $summary }。{ $about }
help_about_for_two = { $summary }。{ $about }キーは各組の1つ目が1P用です。
help_no_releases = この端末はキーを離したことを通知しないため、長押し時は端末のリピート速度で動きます。Shift+←とShift+→で壁まで移動します。
help_key_choose = 選択
help_key_mode = モード
help_key_page = ページ
help_key_remark = 指摘
help_key_quit_by_pause = ポーズして終了
help_key_jump = 10秒戻る/進む
help_key_tenth = 1割刻みで移動
help_key_ends = 最初へ/最後へ

## The home screen

section_play = プレイ
section_classics = クラシック
section_variants = アレンジ
section_versus = 対戦
section_train = 練習
section_online = ネット
home_strip_classics = 5つのクラシック
home_strip_extras = 要素を足してカスタムゲームに
home_strip_options = 追加設定
home_lesson = はじめての方へ：1分レッスン
home_invitation = 部屋{ $code }に参加
home_continue = { $mode }を再開 { $time }
home_continue_with_others = { $mode }を再開 { $time } (+{ $others })
exit_question = fourfallを終了？
exit_unsaved = 保存できていないゲームがあり、終了すると失われます。fourfallは起動している間、保存を試み続けます。「設定」でバックアップを作ることもできます。
for_two_question = 1人分の操作のまま始めますか？
for_two_text = タッチ操作で動かせるのは1Pのミノだけです。2Pにはキーボードかゲームパッドが必要です。
unfinished_title = 中断したゲーム
unfinished_game = { $game } { $time }
unfinished_score = { $wins }–{ $losses }
unfinished_friend = { $game } 2人プレイ { $score }
unfinished_program = { $game } 対外部AI { $score }
unfinished_computer = { $game } 対{ $level } { $score }
unfinished_help = ポーズした状態で再開します。不要なゲームは「終了」から「あきらめる」を選びます。
unfinished_none = すべて別のタブかウィンドウで再開されています。
card_no_record = 記録なし
card_level_beaten = { $level }に勝利
card_puzzles_solved = { $solved }/{ $all }問クリア
card_shelf = マイモード
card_shelf_summary = 自作モードと友だちのモード
card_shelf_about = ベストはモードごとに記録され、レースや対戦、共有もできます。
card_shelf_count = { $count }件
card_editor = モード作成
card_editor_summary = 思いどおりのルールで
card_editor_about = 盤面、ミノ、速さ、おじゃま、目標を、その場で確かめながら変更できます。
card_computer = CPU
card_computer_summary = 入門からマシンまで
card_computer_about = ラインを消して相手におじゃまを送り、生き残れば勝ちです。CPUもあなたと同じ情報を見て、キーで操作します。
card_friend = 友だち
card_friend_summary = 2人で並んで対戦
card_friend_about = 1台のキーボードでも、ゲームパッドでも遊べます。キーと操作感は別々に設定できます。
card_race = レース
card_race_summary = 友だちと同じミノ順でクラシック
card_race_about = 2人に同じミノが配られ、攻撃はありません。成績の良いほうが勝ちです。
card_program = 外部AI
card_program_summary = このPCのボットと対戦
card_program_about = Tetris Bot Protocolに対応した外部のプログラムと対戦します。
card_puzzles = パズル
card_puzzles_summary = はじめての壁蹴りからパフェまで
card_puzzles_about = 決められた盤面とミノで目標に挑みます。全問にヒントと解答の再生が付いています。
card_practice = 自由練習
card_practice_summary = 自然落下なし、何手でも戻せる
card_practice_about = ヒントを見る、ミノを選ぶ、盤面を描く、テト譜を貼るなど自由に使えます。ランク対象外です。
card_drill = 最適化
card_drill_summary = どの位置にも最少の入力で
card_drill_about = ミスなく置けるまで同じ課題が出ます。壁までの長押しは1回の入力と数えます。
card_lesson = レッスン
card_lesson_summary = 1分でわかる基本操作
card_lesson_about = 移動、回転、設置、ホールドを、1つずつゆっくり覚えます。
card_new_room = 部屋を作る
card_new_room_summary = ネットで最大16人対戦
card_new_room_about = コードかリンクで招待します。ウィンドウ版、端末版、ブラウザ版で一緒に遊べます。
card_join_room = 参加
card_join_room_summary = 友だちのコードやリンクで
card_join_room_about = 対戦中なら次のセットから参加します。満席のときは観戦になります。
card_daily = デイリー
card_daily_summary = 全員が同じミノ順で
card_daily_about = UTCの0時に切り替わり、専用のランキングがあります。
card_leaderboards = ランキング
card_leaderboards_summary = 全記録を検証済み
card_leaderboards_about = サーバーがリプレイを再生して検証します。どの記録も見られます。
card_open_rooms = 公開部屋
card_open_rooms_summary = このサーバーで相手を探す
card_open_rooms_about = ホストが公開している、誰でも入れる部屋です。
card_crowd = 大乱戦
card_crowd_summary = 最大15体のボットと対戦
card_crowd_about = サーバーなしで大人数の対戦を楽しめます。バトルロイヤルのほか、チーム戦やレースもできます。
card_watch_room = 観戦
card_watch_room_summary = 部屋の対戦を見る
card_watch_room_about = 席に着かずに、盤面をライブで見られます。

## What help says of each mode. A mode with no message here gets the standard one.

mode_standard_about = 横1段をそろえると消えます。4ライン同時消しがクアッドです。クアッドやTスピンを続けると得点が1.5倍になります。
mode_sprint_about = 横1段をそろえると消えます。競うのはタイムだけです。低く平らに積み、入力を減らしましょう。
mode_dig_about = 灰色の段は穴を埋めると消えます。次の穴をふさがないように掘りましょう。競うのはタイムだけです。
mode_pentomino_about = 横1段をそろえると消えます。4ラインや5ラインの同時消しを続けると得点が1.5倍になります。スピンはありません。
mode_zen_about = ミノは自分で落とすまで動かず、盤面は埋まると空になります。記録を残して終えるには「終了」から「記録する」を選びます。
mode_versus_about = 2ライン以上消すと相手におじゃまを送れます。クアッド、Tスピン、RENは特に高火力です。届くおじゃまは盤面の横のゲージに表示され、自分の火力はまずその相殺に使われます。
mode_league_about = どのミノでもスピンでき、RENで火力に倍率がかかります。スピンやクアッドを続けると盤面の横にサージがたまり、次の通常消しで放出されます。
mode_four_wide_about = 2分間のスコアアタックです。毎回3マス残しながら1手ごとにラインを消して、RENをつなぎましょう。
mode_invisible_about = 40ラインを消します。ミノは固定の1秒後に見えなくなり、ゴーストもありません。地形を覚えておきましょう。
mode_big_about = 幅5マス分の盤面で40ラインを消します。ミノは2列ずつ動き、2段で1ラインと数えます。
mode_survival_about = 4秒ごとに1段せり上がり、間隔は少しずつ短くなります。生き残った時間だけを競います。
mode_backfire_about = 3分間のスコアアタックです。出した火力は、次の攻撃で相殺しないかぎり自分に返ってきます。
mode_spins_only_about = ミノを動けない場所へ回し入れてラインを消します。それ以外の消し方をするとゲームオーバーです。
mode_cascade_about = ミノは置いたあとも1つの石のままです。ラインを消すと石が切れて残りが落ち、さらに段がそろうこともあります。
mode_arcade_about = 壁や地形にぶつかると1点減点され、500点ごとに速くなります。慣れたらマス目を隠してみましょう。
mode_pastel_about = 最後まで速さは一定です。壁蹴りがないので、回す余地を残しましょう。
mode_minimal_about = ホールドもスピンもありません。クアッドを続けると、最初の1回も含めて得点がすべて1.5倍になります。
mode_mono_about = 盤面は低く、1ラインにつき1点です。回転は一方向だけです。
mode_retro_about = ホールド、ハードドロップ、壁蹴り、固定猶予はありません。操作感の設定に代わり、当時のゲーム機の横移動になります。
mode_grade_about = レベル999を目指します。x99を越えるにはライン消去が必要です。操作感の設定に代わり、業務用機の横移動になります。

## A card's options

option_start_level = 開始レベル
option_garbage = おじゃまの段数
option_lines = ライン
option_previews = ネクスト数
option_hold = HOLD
option_bag = 7種一巡
option_standard_scores = 標準スコア
option_wall_kicks = 壁蹴り
option_computer_level = レベル
option_bots = ボット
option_first_to = 先取セット数
option_race_mode = ゲーム
option_match_rules = ルール
extra_keys = キー
extra_keys_value = 2人用
extra_program = コマンド
extra_server = サーバー
extra_name = 名前
extra_not_set = 未設定

## Before a classic

title_press = キーを押して開始
title_tap = タップして開始
start_button = 開始
start_text = +と−でレベルを選び、SかEscで開始します。

## In play

title_custom = { $title } (カスタム)
title_daily = デイリー{ $title }
title_unranked = { $title } (ランク外)
title_replay = { $title } リプレイ
figure_score = スコア
figure_level = レベル
figure_lines = ライン
figure_lines_left = 残りライン
figure_garbage_left = 残りおじゃま
figure_left_short = 残り
figure_time = 時間
figure_time_left = 残り時間
figure_grade = 段位
figure_next_grade = { $score }点で{ $grade }
figure_pieces = ミノ数
figure_pieces_per_second = ミノ/秒
figure_pieces_per_second_short = PPS
figure_keys_per_piece = 入力/ミノ
figure_attack = 火力
figure_attack_short = 火力
figure_quad_rate = クアッド率
figure_drought = I待ち
figure_worst_drought = 最長I待ち
figure_worst_drought_short = I待ち
figure_best_chain = 最大連鎖
figure_best_combo = 最大REN
figure_surge = サージ
figure_next_row = 次の段
figure_garbage = おじゃま
figure_spins = スピン
figure_combo = REN
figure_all_clears = パフェ
figure_time_to_last = 耐える時間
figure_pieces_left = 残りミノ
figure_of_goal = { $done }/{ $total }
figure_finesse = 最適化
finesse_faults = ミス{ $count }
pace_gap = ベスト比{ $gap }
corner_exit = 終了
corner_music = BGM
corner_music_off = BGM OFF
corner_sound = 効果音
corner_sound_off = 効果音OFF
corner_pause = ポーズ
callout_single = シングル
callout_double = ダブル
callout_triple = トリプル
callout_quad = クアッド
callout_quint = クイント
callout_lines = { $lines }ライン
callout_t_spin = Tスピン
callout_mini_t_spin = ミニTスピン
callout_mini = ミニ
callout_piece_spin = { $piece }スピン
callout_surge = サージ{ $rows }段
callout_surge_short = サージ{ $rows }
callout_fresh_well = 盤面リセット
callout_back_to_back = Back-to-Back ×{ $count }
callout_back_to_back_short = BtB×{ $count }
callout_combo = { $count } REN
callout_combo_short = { $count }REN
callout_chain = { $count }連鎖
callout_chain_short = { $count }連鎖
callout_level = レベル{ $level }
callout_all_clear = パフェ
callout_points = +{ $points }
scenery_first_light = 夜明け
scenery_deep_woods = 深い森
scenery_open_sea = 大海原
scenery_dunes = 砂丘
scenery_night_city = 夜の街
scenery_snowfall = 雪景色
scenery_lanterns = 灯ろう
scenery_embers = 残り火
scenery_northern_lights = オーロラ
scenery_orbit = 宇宙

## Pausing and leaving

pause_title = ポーズ中
pause_resume = 再開
pause_continued = 中断したところから続けられます。
pause_match_continued = 試合は中断したときのままです。
pause_needs_program = 相手は外部AIですが、起動するコマンドがまだ入力されていません。
pause_type_program = 入力する
pause_program_in_browser = 相手の外部AIはブラウザでは動かせません。この試合はデスクトップ版で続けられます。
pause_undo_restart = やり直しを取消
play_key_cannot_discard = 操作キーでは選べません。TabとEnterを使ってください。
restart_undo_by_key = { $key }で前のゲームに戻せます。
restart_undo_by_pause = 前のゲームにはポーズから戻せます。
interrupted_stall = 処理が滞ったため、ポーズしました。
interrupted_focus_lost = フォーカスが外れたため、ポーズしました。
interrupted_window_hidden = ウィンドウが隠れたため、ポーズしました。
interrupted_terminal_too_small = 端末が小さすぎるため、ポーズしました。
interrupted_suspended = ゲームが一時停止されたため、ポーズしました。
interrupted_graphics_lost = ブラウザの描画が止まったため、ポーズしました。
interrupted_gamepad_unplugged = ゲームパッドが外れました。
interrupted_file_chosen = ファイルを選ぶ間、ポーズしました。
interrupted_pasted = 文字が貼り付けられたため、ポーズしました。
restart_question = やり直す？
restart_consequence = このゲームは破棄されます。
quit_game_question = 終了しますか？
quit_game_kept = あとで続きから遊べます。
quit_game_not_kept = 保存はされません。
quit_game_unsaved = まだ保存できていません。保存されるまでは、fourfallを閉じると続きを遊べなくなります。
quit_game_finish = 記録する
quit_game_give_up = あきらめる
quit_practice_question = 盤面を離れますか？
quit_match_question = 試合を抜けますか？
game_taken_by_another_tab = そのゲームは別のタブで再開されています。
cannot_save_game = このゲームをまだ保存できません：{ $cause }
cannot_save_file = { $file }を保存できません：{ $cause }

## Results

results_heading = { $title } · { $detail }
ending_rival_beaten = 勝利
ending_rival_won = ライバルの勝ち
ending_finished = クリア
ending_time_up = タイムアップ
ending_out_of_time = 時間切れ
ending_out_of_pieces = ミノ切れ
ending_out_of_lines = ライン上限
ending_no_spin = スピン失敗
result_missed = 目標未達成
clears_spins = スピン
ending_game_over = ゲーム終了
headline_lines_left = 残り{ $lines }ライン
headline_garbage_left = おじゃま残り{ $rows }段
headline_attack = 火力{ $rows }
compared_first = 初記録
compared_unranked = ランク外
compared_new_best = ベスト更新
compared_best = ベスト{ $result }
compared_with_gap = { $standing }  { $gap }
compared_replay = リプレイ
clears_singles = シングル
clears_doubles = ダブル
clears_triples = トリプル
clears_quads = クアッド
clears_quints = クイント
clears_t_spins = Tスピン
clears_all_clears = パフェ
plot_lines = ライン数の推移
plot_score = スコアの推移
plot_this_game = 今回
plot_previous_best = 前のベスト
results_play_again = もう一度
replay_results = 結果
results_new_game_question = 新しく始めますか？
review_title = 振り返り
review_piece = { $number }手目
review_help = 損の大きかった手を、より良い手と並べて示します。「解析」ではゲーム全体を調べます。

## Replays

replay_title = リプレイ
replay_help = 「前へ」「次へ」で1手ずつ、バーで好きな場面へ移動できます。
replay_play = 再生
replay_pause = 停止
replay_previous = 前へ
replay_next = 次へ
replay_slow = 遅く
replay_fast = 速く
replay_next_player = 視点
hint_player = 視点
replay_group_help = そのセットの全員の盤面を同時に再生します。盤面を選ぶと大きく表示され、解析もできます。
replay_group_damaged = ほかのプレイヤーの部分が壊れているため、盤面を1つだけ表示します
replay_swap = 入替
replay_take_over = ここからプレイ
replay_fumen = テト譜
hint_previous = 前へ
hint_next = 次へ
hint_slow = 遅く
hint_fast = 速く
hint_swap = 入替
hint_take_over = ここからプレイ
hint_results = 結果
hint_analyse = 解析
hint_fumen = テト譜
hint_export = 書き出す
replay_cannot_take_over = ここでゲームは終わっています。1手戻すと続けられます。

## Clips and pictures

clip_title = 切抜き
clip_heading = 切抜き { $times }
clip_times = { $from }–{ $to }
clip_help = 始点と終点を動かします。バーを押すと近いほうが動きます。GIFはその区間（最長{ $minutes }分）を、PNGは表示中の場面を保存します。ゲームの最後では結果がPNGになります。
clip_start_earlier = 始点 −
clip_start_later = 始点 +
clip_end_earlier = 終点 −
clip_end_later = 終点 +
clip_preview = 確認
clip_save_gif = GIF保存
hint_clip = 切抜き
hint_start_earlier = 始点−
hint_start_later = 始点+
hint_end_earlier = 終点−
hint_end_later = 終点+
hint_preview = 確認
hint_save_gif = GIF保存
hint_picture = 画像
clip_saving_title = 保存中
clip_saving_progress = { $percent }%描画済み
clip_round_title = { $first } vs { $second } · 第{ $round }セット

## Records and leaderboards

category_lines = { $mode } { $lines }ライン
category_rows = { $mode } { $rows }段
category_level = { $mode } レベル{ $level }
record_custom = { $record } カスタム
record_unranked = { $record } ランク外
record_daily = { $record } デイリー
result_lines = { $lines }ライン
result_grade = { $grade } ({ $time })
result_grade_at_level = { $grade } (レベル{ $level })
result_topped_out = 窒息
result_round_won = 勝ち：{ $winner }、負け：{ $loser }
result_placed = { $all }人中{ $place }位
result_round_drawn = 引き分け
result_round_undecided = 未決着
list_category = 種目
list_page = ページ
list_page_of = { $page }/{ $pages }
list_help = 一覧のゲームはどれも再生できます。
records_title = 記録
records_all_games = すべて
records_best = ベスト
records_history = 履歴
records_tab_hint = ベスト/履歴
records_tab_help = ベスト/履歴
records_rank = { $rank }位
records_none = 終えたゲームがここに並びます。
records_none_ranked = どれもランク外のゲームです。「履歴」で見られます。
records_post = 投稿
records_delete = 削除
delete_question = 記録を削除しますか？
delete_text = { $game }：{ $result }。リプレイも完全に消えます。
total_games = 回数
total_played = 総時間
plot_progress = 上達の推移
plot_best_so_far = 自己ベスト
plot_each_game = 各ゲーム
leaderboards_players = 個人別
leaderboards_games = 記録別
leaderboards_tab_hint = 個人別/記録別
leaderboards_tab_help = 個人別/記録別
leaderboards_row = { $place }. { $name }
leaderboards_asking = サーバーと通信中...
leaderboards_empty = まだ誰の記録もありません。
posted = ランキング（{ $board }）に投稿しました
posted_in_place = ランキング（{ $board }）に投稿しました。{ $place }位です
unsafe_storage_title = データを守るために
unsafe_storage_text = このブラウザは記録や設定を消去することがあります。Safariでは7日間アクセスがないと消去されます。
unsafe_storage_install = ブラウザのメニューで「インストール」か「ホーム画面に追加」を選ぶと安全です。iPhoneではデータが引き継がれないため、バックアップを作って取り込んでください。
unsafe_storage_backup = バックアップ
import_title = 取り込みますか？
import_text = ゲーム{ $games }件入りです。今の記録は残ります。
import_games_and_settings = ゲームと設定
import_games_only = ゲームのみ

## A player's own modes

sheet_about_goals = 目標：{ $settings }。
sheet_about_changes = { $base }からの変更：{ $settings }。
sheet_about_many_changes = { $base }からの変更：{ $settings }、ほか{ $more }件。
sheet_about_same = ベース：{ $base }。
sheet_beyond_computer = CPUはこのルールでは遊べません。
sheet_beyond_both = コーチとCPUはこのルールに対応していません。
sheet_computer_cannot_play = CPUは{ $name }をプレイできません。標準の盤面、ミノ、壁蹴りと、ハードドロップが必要です。
sheet_program_cannot_play = 外部AIは{ $name }をプレイできません。標準の盤面、ミノ、壁蹴りと、ハードドロップが必要です。
coach_unknown_field = コーチはこのルールを評価できません。対応しているのは標準の盤面とミノ、SRS、通常の消去方式です。
coach_unknown_clock = コーチはこのルールを評価できません。昔のゲーム機のタイミングには対応していません。
coach_unknown_garbage = コーチはこのルールを評価できません。時間でせり上がるおじゃまや、返ってくるおじゃまは読めません。
coach_unknown_goal = コーチはこのルールを評価できません。対応している目標はライン、おじゃま、スコア、火力です。
sheet_two_players = 2人で遊ぶ
sheet_two_players_text = レースでは目標をそのまま競います。対戦ではラインを消して攻撃し、生き残れば勝ちです。
sheet_two_players_text_no_computer = レースでは目標をそのまま競います。対戦ではラインを消して攻撃し、生き残れば勝ちです。CPUはこのルールに対応していません。
sheet_race = 友だちとレース
sheet_versus_friend = 友だちと対戦
sheet_versus_computer = CPUと対戦
sheet_versus_online = ネットで対戦
sheet_edit = 編集
sheet_share = 共有
sheet_keep = 保存
sheet_kept = 「アレンジ」の「マイモード」に入れました。
sheet_delete_question = モードを削除しますか？
sheet_delete_text = { $name }をマイモードから削除します。リプレイは記録に残ります。
sheet_cannot_open = そのモードは開けません。{ $cause }。
shelf_full = マイモードが上限（{ $most }件または512 KiB）に達しました。どれかを削除してください。
shelf_shared = 共有モードを開く
shelf_shared_help = リンク、コード、ファイルから開きます。ゲーム画面へのリンクの貼り付けやファイルのドロップでも開けます。
shelf_shared_text = リンクかコードを貼り付けます。
shelf_shared_text_or_path = リンクかコードを貼り付けるか、ファイルのパスを入力します。
shelf_shared_no_code = コードが見つかりません。コードはffs1-で始まります
shelf_choose_file = ファイルを開く
share_title = { $name }を共有
share_about = リンクはブラウザ版で開きます。コードとファイルは、どの版でも「マイモード」から開けます。
share_about_no_link = コードとファイルは、どの版でも「マイモード」から開けます。リンクを作るには、先に「ネット」でサーバーを選んでください。
share_link = リンクをコピー
share_text = コードをコピー
share_file = ファイルに保存
share_code_damaged = コードが途切れたか書き換わっています
editor_title = エディタ
editor_page_mode = モード
editor_new_name = モード{ $number }
editor_name = 名前
editor_name_help = マイモードや共有した相手に表示される名前です。変更はすぐに保存されます。
editor_base = ベース
editor_base_help = ルールと見た目の元になるモードです。変更した項目は残ります。
editor_play = プレイ
editor_play_help = ベストはルールごとに記録されるため、ルールを変えると別の記録になります。
editor_share_help = リンク、短いコード、ファイルで共有します。
editor_copy = コピーを作る
editor_copy_help = コピーの編集に移り、元のモードは開いたときの状態で残します。
editor_copy_name = { $name } (コピー)
editor_copied = { $name }を編集しています。
editor_revert = 変更を元に戻す
editor_revert_verb = 戻す
editor_revert_question = 変更を元に戻しますか？
editor_revert_help = モードを開いたときの状態に戻します。
editor_unchanged = 変更なし
editor_leave_question = 編集を終えますか？
editor_leave_unsaved = マイモードがいっぱいのため、変更は保存されません。
share_puzzle_title = パズルとして共有
share_puzzle_text =
    { $pieces ->
        [1] この盤面とホールド、操作中のミノが入ります。
       *[other] この盤面とホールド、表示中または指定済みのミノ{ $pieces }個が入ります。
    }
share_puzzle_goal = 目標
share_puzzle_lines = { $count }ライン
share_puzzle_spins = Tスピン{ $count }回
share_puzzle_combo = { $count } REN
share_puzzle_all_clear = パフェ
button_next_step = 次へ
share_puzzle_name = パズルのタイトル
share_puzzle_name_text = 空欄にすると目標がタイトルになります。

## Versus

duel_heading = { $mode } · { $time }
name_you = 自分
name_player_1 = 1P
name_player_2 = 2P
name_program = 外部AI
banner_winner = 勝利
banner_draw = 引分け
banner_topped_out = 窒息
banner_gave_up = 降参
banner_forfeit = 棄権
banner_beaten = 敗北
round_drawn = 引き分けのため、セットをやり直します
round_won = { $winner }がセットを獲得
round_won_by_you = セットを取りました
match_won = { $winner }が{ $wins }–{ $losses }で勝利
match_won_by_you = { $wins }–{ $losses }であなたの勝利
program_title = 外部AIと対戦
program_text = 起動するコマンドを入力します（例：fourfall bot）。空白を含むパスは引用符で囲んでください。
program_missing = コマンドが未入力です。

## Online

server_title = サーバーを選ぶ
server_text = アドレスを入力するか、そのサーバーへのリンクを貼り付けます。ほかのサーバーには接続せず、未設定なら一切通信しません。
name_title = 名前
name_text = サーバー上のほかの人に表示されます。ベストとデイリーの記録はこの名前で投稿されます。名前がなければ投稿されません。
name_text_invited = 部屋に招待されています。ほかの参加者に表示する名前を決めてください。ベスト記録もこの名前で投稿されます。
name_needed_for_room = ほかの人にわかるように、名前を入力してください
join_title = 部屋に参加
watch_title = 部屋を観戦
room_code_text = コードを入力するか、リンクを貼ります。
daily_asking = デイリーをサーバーから取得中...
daily_cannot_play = デイリーを遊べません：{ $cause }
room_connecting = 接続中...
room_reconnecting = 再接続中：{ $seconds }秒
room_waiting_for = { $name }を待機中：{ $seconds }秒
room_heading_watched = { $heading } · 観戦{ $count }人
room_ready = 準備OK
room_not_ready = 準備に戻る
room_copy_link = URLコピー
room_leave = 退出
banner_ready = 準備OK
banner_not_ready = 準備中
banner_has_left = 退出済み
banner_away = 離席中
banner_out = 脱落
banner_finished = ゴール
banner_place = { $place }位
group_heading = { $heading } · 残り{ $left }/{ $all }人
group_attack = { $from } → { $to }: { $rows }

## A room's lobby.

room_title = 部屋 { $code }
room_summary = { $rules } · { $form } · { $first_to }セット先取
room_share = 部屋のコードかリンクを共有しましょう。
room_needs_bots = 「部屋設定」でボットを追加。
room_starts_when_ready = 全員が準備OKになると始まります（{ $ready }/{ $all }人）。
room_starts_when_you_are_ready = 「プレイ」で開始します。ルールの変更は「部屋設定」から。
room_you_are_out = ゲームが終わりました。上下キーで観戦する盤面を選べます。
room_you_are_out_by_touch = ゲームが終わりました。盤面をタップして観戦できます。
room_round_in_play = セットが進行中です。
room_last_round_in_play = 最終セットが進行中です。
room_reconnecting_untimed = 接続が切れました。再接続中...
room_old_server = 古いサーバーです。部屋は2席の「対戦」のみで、公開はできません。
room_help = 全員が準備OKになると試合が始まり、セットは自動で続きます。脱落後は上下キーで観戦する盤面を選べます。ポイントは、今回の集まりで自分より先に脱落した相手の延べ人数です。
room_column_match = 試合
room_column_won = 勝数
room_column_outs = KO
room_column_points = 得点
room_note_host = ホスト
room_note_handicap = ハンデ{ $percent }%
room_status_playing = プレイ中
room_status_next = 順番待ち
room_status_sitting_out = 休憩中
room_numbered_name = { $name } { $number }
room_team_blue = 青チーム
room_team_orange = オレンジチーム
room_take_seat = 席に着く
room_play_next = 次から参加
room_sit_out = 休憩する
room_standings = 順位表
room_last_round = 前のセット
room_start_now = すぐ開始
room_end_round = セット終了
room_change_name = 名前を変更
room_restart_consequence = この試合を破棄して、新しく始めます。
leave_crowd_consequence = 大乱戦の試合は、あとから再開できません。

## How a room's rounds and matches end. A player may be called "You", so no sentence starts with a name.

room_round_won_by_your_team = あなたのチームがセットを獲得
room_round_to = { $winner }がセットを獲得
room_match_over = 試合終了
room_match_to = { $winner }が{ $wins }–{ $losses }で勝利
room_match_lost = { $losses }–{ $wins }で{ $winner }に敗れました
room_match_won_by_forfeit = あなたの勝利：{ $cause }
room_match_to_by_forfeit = { $winner }の勝利：{ $cause }
room_match_forfeited_by_you = { $cause }試合は{ $winner }の勝利です。
room_own_forfeit_left = 途中退出。
room_own_forfeit_stayed_away = 離席が10秒を超えました。
room_own_forfeit_dropped = 接続が何度も切れました。
room_own_forfeit_lagged = 遅延が大きくなりすぎました。
room_own_forfeit_broke_rules = ルールにない操作が送信されました。
room_missed_end = 離席中に決着しました。
room_missed_won = 離席中にセットを取りました。リプレイで見られます。
room_missed_lost = { $cause }セットは{ $winner }が取りました。リプレイで見られます。
room_missed_draw = { $cause }セットは引き分けでした。リプレイで見られます。
room_missed_and = { $missed }{ $more }

## Why a server ends a visit to a room.

room_refused_no_room = 部屋{ $code }は見つかりません。解散したかもしれません。コードを確かめるか、部屋を作ってください。
room_refused_name_taken = その名前はこのサーバーでほかの人が使っています。
room_refused_spectators = 観戦者が上限の{ $count }人に達しています。
room_refused_removed = ホストによって退出させられました。
room_refused_seat_in_use = あなたの席は別のウィンドウに移りました。
room_refused_no_seat = あなたの席はもうありません。
room_refused_closed = 部屋は解散しました。
room_refused_round_too_long = セットが上限の1時間を超えたため、部屋は解散しました。
room_refused_shutting_down = サーバーが停止します。
room_refused_rooms = サーバーの部屋数が上限の{ $count }に達しています。あとでお試しください。
room_refused_rooms_of_address = このネットワークから作れる部屋は{ $count }部屋までです。あとでお試しください。

## What a room's host can change.

room_set_up = 部屋設定
room_tab_game = ゲーム
room_tab_players = 参加者
room_nothing_to_change = ゲームは、この試合が終わると変更できます。
room_rules_help = 対戦、リーグ、ほかのモードでのレース、マイモードから選びます。
room_race_in = { $mode }レース
room_form = 形式
room_form_last_standing = バトルロイヤル
room_form_all_at_once = 全員一斉
room_form_teams = チーム戦
room_form_winner_stays = 勝ち抜き戦
room_form_last_standing_help = 全員が同時に戦います。攻撃は生き残っている相手1人へ飛びます。
room_form_teams_help = 攻撃は相手チームにだけ飛び、1位のプレイヤーのチームが勝ちます。
room_form_all_at_once_help = 全員が同じミノ順で同時にプレイし、最高の成績の人が勝ちます。
room_form_racing_teams_help = 最高の成績の人がいるチームが勝ちます。
room_form_winner_stays_help = 2人ずつ戦い、負けた人は順番の最後に回ります。
room_first_to_help = 勝利に必要なセット数です。
room_seats = 席数
room_seats_help = あふれた人は観戦になります。古い版で参加できるのは2席の「対戦」だけです。
room_listed = 公開
room_listed_help = 公開すると「公開部屋」に載り、このサーバーの誰でも入れます。
room_this_round = このセット
room_this_match = この試合
room_end = 終了
room_end_round_help = プレイ中の人は、その時点の状況で順位が決まります。
room_end_match_help = 進行中のセットを最終セットにします。
room_bot_level = 追加ボットのレベル
room_add_bot = ボット
room_add = 追加
room_no_free_seat = 空席なし
room_bots_help = ボットは1席ずつ使い、ホストのゲームが動かします。
room_bots_cannot_play = ボットはこのルールに対応していないため、ミノが落ちるのを待つだけになります。
room_player_title = 参加者
room_player_help = ハンデの設定、チーム変更、ホストの交代、強制退出ができます。
room_row_of_player = { $name }：{ $row }
room_handicap = ハンデ
room_percent = { $percent }%
room_handicap_help = 受けるおじゃまがこの割合だけ減ります。レースでは成績がその分上乗せされます。
room_team = チーム
room_team_help = 次のセットから適用されます。
room_host = ホスト
room_hand_over = 交代する
room_hand_over_help = この人にホストを譲ります。
room_seat = 席
room_remove = 強制退出
room_remove_question = 退出させますか？
room_remove_help = 退出させた人は、この部屋に戻れなくなります。
open_room_row = { $host } · { $rules }
open_room_help = { $form }。{ $next }
open_room_full = 満席のため、観戦になります。
open_room_playing = 試合中です。次のセットから参加できます。
open_room_waiting = 参加者を待っています。
open_rooms_none = 公開中の部屋はありません。部屋を作ると「部屋設定」で公開できます。

## Leaving a room.

leave_room_question = 退出しますか？
leave_room_consequence = この間も試合は進みます。退出すると棄権になります。
leave_room_as_host_consequence = ほかの人がホストになります。
leave_room_with_bots_consequence = 退出すると棄権になります。あなたのゲームが動かしているボットも、このセットから脱落します。

## Lines of text

keyboard_capitals = 大文字
keyboard_erase = 消す
prompt_too_long = 上限の{ $limit }文字を超えています。
copied_title = コピー済
copied_surely = クリップボードに入れました。
copied_text = クリップボードに入っていない場合は、ここからコピーしてください。

## Practice

practice_text = あわてなくて大丈夫。どの手も戻せます。
practice_page = { $page }/{ $pages }ページ。{ $comment }
practice_topped_out = 窒息です。手を戻すか、盤面を編集しましょう。
practice_thinking = 考え中...
practice_hint_by_hold = ホールドして、{ $piece }を枠に置きます。
practice_edit = 編集
practice_previous_page = 前ページ
practice_next_page = 次ページ
editor_text = マスを押して塗るか消します。どの段も1マスは空きます。
editor_clear = 全消去
editor_done = 完了
tools_title = ツール
tools_gravity = 自然落下
tools_no_gravity = なし
tools_gravity_level = レベル{ $level }
tools_copy_fumen = テト譜をコピー
cannot_copy_fumen = コピーできません：{ $cause }
paste_fumen_title = テト譜を貼り付け
paste_fumen_text = 文字列か、それを含むリンク全体を貼り付けます。
pieces_title = ミノ順を指定
pieces_text = TIOLのように文字で入力します。[S]TIOLのように囲んだミノはホールドに入ります。
pieces_deal = 決定
pieces_missing = ミノを入力してください。
pieces_unknown_letter = 「{ $letter }」というミノはありません。IOTSZJLで入力してください
pieces_hold_takes_one = ホールドは1個だけです。

## The screens of the drill, the lesson and puzzles

drill_text = 最少の入力でミノを枠に置きましょう。全部で{ $places }か所あります。
drill_text_without_holding = 最少の入力でミノを枠に置きましょう。壁までの一気の移動は長押し1回と数えます。
drill_text_by_mouse = ミノを枠に置きましょう。マウスで動かしている間は入力を数えません。
drill_clean = 成功
drill_tries = 回数
drill_streak = 連続
lesson_title = レッスン { $step }/{ $steps }
lesson_right = OK！
lesson_wrong = 違います。もう一度。
lesson_skip = レッスンを飛ばす
lesson_done_title = 以上です
lesson_done_text = 本番ではミノが自然に落ちてきます。「冒険」なら、短いステージで1つずつ無理なく覚えられます。
lesson_choose_a_game = ゲームを選ぶ
puzzle_list_solved = クリア
puzzle_number = パズル
puzzle_solved = クリア！
puzzle_watching = 解答です。{ $hint }
puzzle_failed_with_hint = { $failure }{ $hint }
puzzle_next = 次へ
puzzle_try_again = もう一度
puzzle_your_turn = 自分で解く
puzzle_solution = 解答

## The settings screen

settings_title = 設定
page_keys = キー
page_shortcuts = 機能キー
page_gamepad = パッド
page_touch = タッチ
page_handling = 操作感
page_game = ゲーム
page_look = 表示
page_sound = 音
page_data = データ
page_first_keys = 1P キー
page_first_gamepad = 1P パッド
page_first_handling = 1P 操作感
page_second_keys = 2P キー
page_second_gamepad = 2P パッド
page_second_handling = 2P 操作感
settings_binding_help = 行を選ぶと4つまで追加できます。外すには、Delを押すかそのキーを選びます。
settings_listening_help = Alt、Caps Lock、システムが使うキーは割り当てられません。
settings_unbindable_key = システム用のキーです。別のキーを押してください。
ctrl_is_off = Ctrl+Wでゲームが閉じてしまうため、Wを使う間はCtrlが無効になります。
unbind_question = { $key }を解除？
unbind_consequence = 「{ $control }」には使えなくなります。
preset_question = 今の設定を置き換えますか？
preset_consequence = 自分で変更した内容は失われます。
settings_press_a_key = キーを押す
settings_press_a_button = ボタンを押す
settings_escape_stops = Escで中止
settings_trying = お試し中
conflict_title = { $key }は使用中です
conflict_text = 「{ $owner }」のキーです。「{ $control }」に移しますか？
conflict_text_only_key = 「{ $owner }」の唯一のキーです。「{ $control }」に移しますか？
conflict_text_other_player = もう1人の「{ $owner }」のキーです。「{ $control }」に移しますか？
conflict_text_other_player_only_key = もう1人の「{ $owner }」の唯一のキーです。「{ $control }」に移しますか？
type_number = { $least }〜{ $most }で入力。
type_time = { $least }〜{ $most } msか、6fなどのフレーム数で入力。
type_soft_drop = { $least }〜{ $most }で入力。即時にするにはinstant、inf、41のいずれか。
type_refused = その値は使えません。{ $help }
warning_no_gamepad = ゲームパッドが未接続です。
warning_no_gamepad_on_linux = ゲームパッドが未接続です。Linuxでは --features gamepad 付きのビルドが必要です。
warning_no_gamepad_in_browser = ゲームパッドが見つかりません。ボタンをどれか押してください。
warning_no_releases = この端末はキーを離したことを通知しないため、端末のキーリピートで動きます。
verb_reset = 初期化
verb_use = 適用
verb_export = 書き出す
verb_import = 取り込む
task_default_keys = 標準のキー
task_default_keys_help = 矢印キーで移動、ZとXで回転します。機能キーもすべて元に戻ります。
task_wasd = WASD配置
task_wasd_help = A、S、Dで移動、J、K、Wで回転、Lで180度回転、Iでホールド、Nで効果音を切り替えます。
task_default_buttons = 標準のボタン
task_default_buttons_help = 十字キーかスティックで移動、右側のボタンで回転します。
task_shared_keys_help = 2人分の配置です。左の人はW、A、S、D、右の人は矢印キーを使います。
task_fast = 高速プリセット
task_fast_help = DAS 100、ARR 0、即時ソフトドロップ、1段ずつの落下表示です。
task_default_handling = 標準の操作感
task_default_handling_help = このページを初期状態に戻します。
task_try = 盤面で試す
task_try_help = ポーズするまで、記録に残らないゲームで試せます。
task_back_up = すべてバックアップ
task_back_up_help = 設定、記録、リプレイ、中断したゲームを1つのファイルに保存します。
task_open_file = バックアップ/リプレイ
task_open_file_help = どのfourfallのバックアップでも、中のゲームを記録に追加できます。リプレイは再生されます。
task_import = 最新のバックアップ
task_import_help = ダウンロードフォルダから探し、確認してからゲームを記録に追加します。

## Each setting's label and help. The help is also its comment in settings.toml.

setting_das = 横タメ時間 (DAS)
setting_das_help = 左右を押してから連続移動が始まるまでの時間です。
setting_arr = 連続移動間隔 (ARR)
setting_arr_help = 連続移動の間隔です。0なら一瞬で壁まで動きます。
setting_soft_drop = ソフトドロップ速度
setting_soft_drop_help = ソフトドロップが自然落下の何倍の速さになるかを決めます。
setting_das_cut = DASカット
setting_das_cut_help = ミノの出現や回転のあと、この時間は連続移動しません。
setting_drop_guard = 誤設置防止
setting_drop_guard_help = ミノが自然に固定されたあと、この時間はハードドロップを無視します。
setting_buffer = 先行回転・先行ホールド
setting_buffer_help = ライン消去中から押し続けている回転やホールドを、次のミノに適用します。
setting_resume_charged = 横タメの維持
setting_resume_charged_help = 左右のうちあとから押したほうを離したとき、先に押したほうのタメを保ちます。
setting_lock = 固定リセット
setting_lock_help = 操作で固定猶予をリセットできる回数です（15回、無制限、なし）。次のゲームから有効です。
setting_pieces = ミノ順
setting_pieces_help = 7種を1個ずつ配るか、毎回ランダムに選びます。次のゲームから有効です。
setting_kicks = 壁蹴り
setting_kicks_help = SRS+ではIの壁蹴りが左右対称になります。次のゲームから有効です。
setting_previews = ネクスト数
setting_previews_help = 何個先のミノまで表示するかです。次のゲームから有効です。
setting_countdown = 秒読み
setting_countdown_help = 開始や再開までの秒数です。0ならすぐ始まります。
setting_ghost = ゴースト
setting_ghost_help = ミノが落ちる位置を表示します。
setting_classic_ghost = クラシックのゴースト
setting_classic_ghost_help = 元はゴーストのない4つのクラシックでも表示します。
setting_grid = マス目
setting_grid_help = 盤面にマス目を表示します。
setting_classic_grid = クラシックのマス目
setting_classic_grid_help = マス目のあるクラシックでの表示です。
setting_stripes = 縦じま
setting_stripes_help = 1列おきに色を付けます。
setting_falling = 落下表示
setting_falling_help = ウィンドウで、ミノを1段ずつ落とすか、なめらかに落とすかを選びます。
setting_finesse = 最適化ミス
setting_finesse_help = 必要以上の入力で置いたミノの数を、プレイ中に表示します。
setting_theme = テーマ
setting_theme_help = クラシックは、高コントラスト以外では独自の配色になります。
setting_palette = 配色
setting_palette_help = どちらの色覚タイプでも見分けやすいミノの色を選べます。
setting_marks = ミノの模様
setting_marks_help = 色に頼らず見分けられるよう、ミノの種類ごとに模様を付けます。
setting_monochrome = モノクロ
setting_monochrome_help = 全モードでミノを単色、地形を灰色にします。
setting_detail = 数値とアドバイス
setting_detail_help = 「控えめ」は目標、良かった点、コツ1つを表示します。「標準」は速さ、ベスト比、指摘2つを加え、「すべて」は全部を表示します。
setting_zen_detail = 禅での表示量
setting_zen_detail_help = 禅など、終わりのないゲームでの表示量です。
setting_open_all = すべて開放
setting_open_all_help = 星の数に関係なく、冒険の全ステージと全スキンを開放します。
setting_celebration = 演出
setting_celebration_help = プレイに合わせた光や粒子の演出です。「控えめ」では量が減り、盤面と風景も動きません。
setting_scenery = 風景
setting_scenery_help = 盤面の後ろに、レベルとともに移り変わる風景を表示します。
setting_skin = スキン
setting_skin_help = ブロックの見た目です。冒険で星を集めると増えます。クラシックには適用されません。
setting_show_keys = 入力表示
setting_show_keys_help = 見ている人のために、押したキーを盤面の下で光らせます。
warning_slow_machine = 処理が追いつかないため、次の起動まで演出を抑えます。
skin_next = { $help }星{ $stars }個で「{ $skin }」を開放。
setting_track = 曲
setting_track_help = 「おまかせ」はゲームに合う曲を選び、5レベルごとに切り替えます。
setting_reduced_motion = 動きを減らす
setting_reduced_motion_help = 残像、点滅、なめらかな移動、背景の動きをなくします。
setting_full_screen = 全画面
setting_full_screen_help = 全画面で表示します。
setting_vsync = 垂直同期
setting_vsync_help = OFFでは入力の反映が少し早まる反面、画面が乱れることも。ウィンドウは開き直します。
setting_frame_cap = fps上限
setting_frame_cap_help = VsyncがOFFのときの最大フレームレートです。
setting_colours = 端末の色数
setting_colours_help = 「自動」はCOLORTERM、TERM、NO_COLORに従います。
setting_ascii = ASCIIのみ
setting_ascii_help = 枠やブロックをASCII文字だけで描きます。
setting_music = BGM
setting_music_help = プレイ中に流します。
setting_music_volume = BGMの音量
setting_music_volume_help = BGMの大きさです。
setting_effects = 効果音
setting_effects_help = 移動、設置、ライン消去の音です。
setting_effects_volume = 効果音の音量
setting_effects_volume_help = 効果音の大きさです。
setting_classic_keys = クラシック専用キー
setting_classic_keys_help = クラシックでは専用のキー配置を優先します。
setting_mouse = マウス操作
setting_mouse_help = 盤面をクリックするとミノがポインタを追います。クリックで設置、ホイールで回転、右クリックでホールドします。
setting_touch_controls = 操作方法
setting_touch_controls_help = ジェスチャーでは、ドラッグで移動とソフトドロップ、タップで回転、下フリックで設置、上スワイプでホールドします。
setting_touch_left_handed = 左利き用ボタン
setting_touch_left_handed_help = 右手の親指で移動、左手の親指で回転と設置をします。
setting_touch_sensitivity = ジェスチャー感度
setting_touch_sensitivity_help = 高いほど、短いドラッグで1マス動きます。

## The values of settings

value_on = ON
value_off = OFF
value_instant = 即時
value_milliseconds = { $value } ms
value_seconds = { $value }秒
value_frames_per_second = { $value } fps
value_percent = { $value }%
value_lock_limited = 制限あり
value_lock_infinite = 無制限
value_lock_step = 落下時
value_pieces_bag = 7種一巡
value_pieces_uniform = ランダム
value_kicks_srs = SRS
value_kicks_srs_plus = SRS+
value_falling_stepped = 1段ずつ
value_falling_smooth = なめらか
value_detail_calm = 控えめ
value_detail_standard = 標準
value_detail_full = すべて
value_celebration_off = OFF
value_celebration_gentle = 控えめ
value_celebration_full = すべて
value_skin_studs = ポッチ
value_skin_smooth = つるり
value_skin_glass = ガラス
value_skin_beads = ビーズ
value_skin_neon = ネオン
value_skin_gems = 宝石
value_track_varied = おまかせ
value_track_drift = 漂流
value_track_clockwork = ぜんまい
value_track_lamplight = ともしび
value_track_daybreak = あけぼの
value_track_gallop = 疾走
value_track_overdrive = 限界突破
value_theme_dark = ダーク
value_theme_light = ライト
value_theme_high_contrast = 高コントラスト
value_palette_standard = 標準
value_palette_red_green = 赤緑対応
value_palette_blue_yellow = 青黄対応
value_colours_auto = 自動
value_colours_true = 24bit
value_colours_indexed = 256
value_colours_sixteen = 16
value_colours_none = なし
value_touch_buttons = ボタン
value_touch_gestures = ジェスチャ

## settings.toml. Names and values of the file stay as they are in every language.

problems_title = settings.tomlの問題
problems_more = ほか{ $count }件。
problems_defaults = 誤りのある項目には初期値を使います。ファイルは変更していません。
problem_value = { $line }行目：{ $name }が{ $value }です。候補：{ $allowed }
problem_key = { $line }行目：{ $name }の{ $key }は無効です。候補：{ $allowed }
problem_many_keys = { $line }行目：{ $name }にキーが{ $count }個あります。上限は{ $most }個です
problem_key_twice = { $line }行目：{ $key }が{ $name }と{ $other }で重複しています。片方にしてください
problem_unknown = settings.toml { $line }行目：そこに{ $name }という設定はありません
file_syntax = { $line }行目：{ $message }
file_not_a_table = { $name }は[{ $name }]テーブルにします
allowed_switch = trueかfalse
allowed_or = { $list }または{ $last }
allowed_number = { $least }〜{ $most }
allowed_time = { $least }〜{ $most } ms、または"6f"などのフレーム数
allowed_soft_drop = { $least }〜{ $most }、または"instant"
allowed_keys = 英字、数字、記号, Left, Right, Up, Down, Space, Enter, Esc, Tab, Shift, Ctrl, F1〜F24, Num0〜Num9
file_comment_settings = fourfallの設定です。ここでもゲーム内でも編集でき、書いたコメントは残ります。
file_comment_defaults = 省略した設定は初期値になります。
file_comment_takes = 値：{ $allowed }。
file_comment_keys = US配列での位置で指定します：{ $names }。
file_comment_buttons = { $names }。
file_comment_two_players = このテーブルと続く2つは、2人プレイ用です。
file_comment_choices = fourfallで最後に選んだ内容と、マイモード、星、練習の記録です。削除しないでください。

## Rule sheets. The keys and words of a file stay as they are in every language.

sheet_unnamed = マイ{ $base }
sheet_setting = { $label } { $value }
sheet_settings = { $first }、{ $second }
sheet_file_heading = fourfallのルールシートです。自由に書き換え、不要な行は消してください。遊ぶには：fourfall play --rules FILE
sheet_file_key = { $help }値：{ $allowed }。
sheet_allowed_or = { $others }または{ $last }
sheet_allowed_switch = trueかfalse
sheet_allowed_range = { $least }〜{ $most }
sheet_allowed_time = { $least }〜{ $most }の時間
sheet_allowed_numbers = { $highest }以下の数を{ $longest }個まで
sheet_allowed_pieces = { $letters }の文字を{ $most }個まで
sheet_allowed_board = 幅{ $width }マスの、そろっていない段を{ $rows }段まで
sheet_allowed_shapes = 形ごとにIOTSZJLFENHPQYRUVWの1文字と、5×5に収まる5マスまでの形
sheet_allowed_text = { $longest }文字まで
sheet_error_line = { $line }行目：{ $fault }
sheet_error_too_long = 上限の64 KiBを超えています
sheet_error_syntax = key = value の形ではありません。引用符と括弧を確認してください
sheet_error_table = セクションやテーブルは使えません。キーを1行に1つずつ書いてください
sheet_error_no_base = baseがありません。base = "marathon" のような行を足してください
sheet_error_unknown_key = 「{ $key }」というキーはありません。{ $nearest }の誤りですか？
sheet_error_repeated = { $key }が2回指定されています
sheet_error_value = { $key }が「{ $value }」です。候補：{ $allowed }
sheet_error_no_effect = { $other }が「{ $value }」の間、{ $key }は無効です
sheet_error_too_large = 盤面が小さく、{ $piece }ミノが入りません
sheet_error_odd_width = 2倍サイズのミノでは幅を偶数にしてください
sheet_error_never_locks = ミノを固定できません。ハードドロップを許可するか、固定か自然落下を変えてください
sheet_error_goal_past_limit = 目標に届く前に、制限でゲームが終わってしまいます
sheet_error_unused_shape = { $piece }の形がありますが、配るミノに入っていません
sheet_section_well = 盤面
sheet_section_pieces = ミノ
sheet_section_moves = 操作
sheet_section_speed = 速さ
sheet_section_sight = 視界
sheet_section_start = 開始時
sheet_section_scoring = 得点
sheet_section_attack = 火力
sheet_section_garbage = おじゃま
sheet_section_goals = 目標

## Each key of a sheet: its label, and its help, which is also its comment in a printed sheet

sheet_key_width = 幅
sheet_key_width_help = 盤面の列数です。
sheet_key_height = 高さ
sheet_key_height_help = 盤面の枠内の段数です。
sheet_key_hidden_rows = 枠上の段数
sheet_key_hidden_rows_help = ミノが出現する、枠より上の空間の段数です。その先は天井になります。
sheet_key_headroom = 枠上の表示段数
sheet_key_headroom_help = 枠より上を何段まで表示するかです。
sheet_key_clearing = 消去方式
sheet_key_clearing_help = 「通常」では上の段がそのまま下がります。「カスケード」ではミノの残りが別々に落ち、さらに消えることがあります。
sheet_key_top_out = 窒息判定
sheet_key_top_out_help = 「出現不可」は出現位置が埋まると窒息です。「枠外固定」は完全に枠の上で固定したとき、「最上段」は地形がそこに届いたときも窒息します。「重なり」は固定まで待ちます。
sheet_key_clutch = クラッチ
sheet_key_clutch_help = ライン消去の直後は、出現できないミノを入る高さまで持ち上げます。
sheet_key_endless = 無限
sheet_key_endless_help = 窒息すると盤面が空になり、ゲームが続きます。
sheet_key_piece_set = ミノの種類
sheet_key_piece_set_help = ミノの形と、出現や回転のしかたです。7種のセットでは、F E N H P Q Y R U V W はペントミノになります。
sheet_key_shapes = 自作の形
sheet_key_shapes_help = U=X.X/XXX のように文字と各段を書きます。その文字の形が置き換わり、配られます。
sheet_key_pieces = 配るミノ
sheet_key_pieces_help = 配られるミノの文字です。
sheet_key_piece_size = ミノの大きさ
sheet_key_piece_size_help = 2倍サイズのミノは2列ずつ動き、2段で1ラインと数えます。
sheet_key_randomizer = ミノ順
sheet_key_randomizer_help = 「一巡」は各ミノを1個ずつ配り、「ランダム」は毎回選び直します。ほかはモノ、レトロ、段位の方式です。
sheet_key_previews = ネクスト数
sheet_key_previews_help = 何個先のミノまで表示するかです。
sheet_key_hold = HOLD
sheet_key_hold_help = ミノを取っておけるかどうかです。
sheet_key_hard_drop = ハードドロップ
sheet_key_hard_drop_help = ミノを一瞬で落として固定できるかどうかです。
sheet_key_turns = 回転キー
sheet_key_turns_help = 2つの回転キーで回る向きです。
sheet_key_half_turn = 180度回転
sheet_key_half_turn_help = キー1つで半回転できるかどうかです。
sheet_key_kicks = 壁蹴り
sheet_key_kicks_help = 回転できないときのミノのずらし方です。「簡易」は左、右、下を試します。「対称」はどんな形にも合います。
sheet_key_clock = 挙動
sheet_key_clock_help = 「モダン」は操作感の設定を使います。ほかの2つは昔のゲーム機のフレーム、自然落下、横移動を再現します。
sheet_key_levels = レベル
sheet_key_levels_help = レベルが上がる条件です。
sheet_key_start_level = 開始レベル
sheet_key_start_level_help = レベル0では自然落下がなく、ラインを消してもレベルは上がりません。
sheet_key_top_level = 最高レベル
sheet_key_top_level_help = レベルはこれより上がりません。
sheet_key_level_lines = 必要ライン数
sheet_key_level_lines_help = レベルが1上がるライン数です。
sheet_key_first_level_time = 最初のレベルの時間
sheet_key_first_level_time_help = 最初にレベルが上がるまでの時間です。
sheet_key_level_time = 各レベルの時間
sheet_key_level_time_help = 次にレベルが上がるまでの時間です。
sheet_key_gravity = 自然落下
sheet_key_gravity_help = ミノが1段落ちる時間です。レベルや、アーケードのようにスコアに連動させることもできます。
sheet_key_gravity_growth = 落下の加速 %
sheet_key_gravity_growth_help = レベルごとに、1段落ちる時間が短くなる割合です。
sheet_key_spawn_fall = 出現時の落下
sheet_key_spawn_fall_help = ミノが出現と同時に1段落ちるかどうかです。
sheet_key_lock = 固定
sheet_key_lock_help = 操作による猶予のリセットは「制限あり」「無制限」、またはなし（落下時）です。「手動」はハードドロップまで固定しません。ほかは猶予なしです。
sheet_key_lock_delay = 固定猶予
sheet_key_lock_delay_help = 接地してから固定されるまでの時間です。レベル15を超えると短くなります。
sheet_key_lock_resets = 固定リセット
sheet_key_lock_resets_help = 操作で猶予をリセットできる回数です。より下の段に着くと戻ります。
sheet_key_entry_delay = 出現待ち
sheet_key_entry_delay_help = ミノが出るまでの待ち時間です。
sheet_key_clear_delay = 消去時間
sheet_key_clear_delay_help = ラインが消える間の待ち時間です。
sheet_key_ghost = ゴースト
sheet_key_ghost_help = ミノが落ちる位置を表示できるかどうかです。
sheet_key_ghost_until_level = ゴースト終了レベル
sheet_key_ghost_until_level_help = このレベルからゴーストが消えます。
sheet_key_blocks = ブロック
sheet_key_blocks_help = 固定したミノを徐々に、またはすぐに見えなくできます。おじゃまは見えたままで、終了時にはすべて表示されます。
sheet_key_fade_time = 消える時間
sheet_key_fade_time_help = 固定してから見えなくなるまでの時間です。
sheet_key_board = 初期盤面
sheet_key_board_help = 上の段から / でつなぎます（幅4なら X.../XX.. など）。「自由練習」で描いてパズルとして共有することもできます。
sheet_key_queue = 指定ミノ順
sheet_key_queue_help = 最初に配るミノの文字です。
sheet_key_after_queue = 指定分のあと
sheet_key_after_queue_help = 指定ミノ順を使い切ったあと、ランダムに配るか、繰り返すか、ゲームを終えるかを選びます。
sheet_key_held = 初期ホールド
sheet_key_held_help = 最初からホールドに入っているミノの文字です。
sheet_key_spins = スピン
sheet_key_spins_help = スピンになるミノです。「全部」では、動けない場所に回し入れたミノがミニになります。
sheet_key_only_spins = スピン限定
sheet_key_only_spins_help = スピン以外で消すとゲームが終わります。
sheet_key_scoring = 得点方式
sheet_key_scoring_help = 得点の数え方です。「連続」はミニマルの方式で、「一律」はレベルを無視します。変えると各得点は初期化されます。
sheet_key_line_points = ライン得点
sheet_key_line_points_help = 1ライン、2ラインと順に並べた得点です。それ以上には最後の数を使います。
sheet_key_mini_points = ミニ得点
sheet_key_mini_points_help = ミニスピンの得点を、0ライン、1ラインと順に並べます。
sheet_key_spin_points = スピン得点
sheet_key_spin_points_help = 通常のスピンの得点を、0ライン、1ラインと順に並べます。
sheet_key_all_clear_points = パフェ得点
sheet_key_all_clear_points_help = パフェの追加得点を、1ライン、2ラインと順に並べます。
sheet_key_combo_points = REN得点
sheet_key_combo_points_help = RENが1つ増えるごとの追加得点です。
sheet_key_lock_points = 設置得点
sheet_key_lock_points_help = ミノを置いたときの得点です。
sheet_key_bump_cost = 衝突の減点
sheet_key_bump_cost_help = 壁や地形にぶつかったときの減点です。
sheet_key_attack = 火力方式
sheet_key_attack_help = 「標準」は対戦、「チャージ」はリーグの火力です。「チェイン」はリーグの旧方式です。変えると各火力は初期化されます。
sheet_key_versus = 対戦
sheet_key_versus_help = 攻撃が相手に飛ぶ2人用のゲームにするかどうかです。
sheet_key_line_attack = ライン火力
sheet_key_line_attack_help = 1ライン、2ラインと順に並べた火力です。それ以上には最後の数を使います。
sheet_key_mini_attack = ミニ火力
sheet_key_mini_attack_help = ミニスピンの火力を、1ライン、2ラインと順に並べます。
sheet_key_spin_attack = スピン火力
sheet_key_spin_attack_help = 通常のスピンの火力を、1ライン、2ラインと順に並べます。
sheet_key_combo_attack = REN火力
sheet_key_combo_attack_help = RENの追加火力を、最初の消去から順に並べます。
sheet_key_back_to_back_attack = BtB火力
sheet_key_back_to_back_attack_help = BtBの追加火力です。「チェイン」では続くほど増えます。
sheet_key_all_clear_attack = パフェ火力
sheet_key_all_clear_attack_help = パフェの火力です。火力方式が「標準」のときは、その消去の火力と置き換わります。
sheet_key_surge_from = サージ開始
sheet_key_surge_from_help = サージがたまり始めるBtBの回数です。BtBが切れると放出します。
sheet_key_surge_rows = サージ段数
sheet_key_surge_rows_help = サージの最初の段数です。BtBが続くごとに1段増えます。
sheet_key_garbage_bonus = 掘りボーナス
sheet_key_garbage_bonus_help = スピンやクアッドでおじゃまを消したときの追加火力です。
sheet_key_opener_pieces = 開幕の手数
sheet_key_opener_pieces_help = この手数までは、送った量より多く攻撃されている間、相殺が2倍になります。
sheet_key_attack_rise = 火力上昇 %
sheet_key_attack_rise_help = 終盤に、火力が1分ごとに増える割合です。
sheet_key_attack_rises_after = 火力上昇の開始
sheet_key_attack_rises_after_help = 火力が増え始める時間です。
sheet_key_garbage_start = 初期段数
sheet_key_garbage_start_help = 開始時にあるおじゃまの段数です。
sheet_key_garbage_kept = 維持段数
sheet_key_garbage_kept_help = ラインを消すたびに、この段数までおじゃまを補充します。
sheet_key_garbage_every = せり上がり間隔
sheet_key_garbage_every_help = 自動で1段せり上がる間隔です。
sheet_key_garbage_speed_up = 加速 %
sheet_key_garbage_speed_up_help = 1段せり上がるごとに、次までの間隔が短くなる割合です。
sheet_key_messiness = 穴バラ率 %
sheet_key_messiness_help = 穴の位置が前の段と違う列になる確率です。
sheet_key_backfire = 跳ね返り %
sheet_key_backfire_help = 自分の火力が自分に返ってくる割合です。
sheet_key_attack_messiness = 攻撃の穴バラ率 %
sheet_key_attack_messiness_help = 1回の攻撃の中で、段ごとに穴がずれる確率です。
sheet_key_garbage_delay = せり上がり猶予
sheet_key_garbage_delay_help = 攻撃が届いてからせり上がるまでの時間です。
sheet_key_garbage_cap = 受ける上限
sheet_key_garbage_cap_help = 1手でせり上がる攻撃の最大段数です。
sheet_key_goal_lines = ライン
sheet_key_goal_lines_help = 消すライン数です。
sheet_key_goal_garbage = おじゃま
sheet_key_goal_garbage_help = 消すおじゃまの段数です。ほかに供給がなければ、盤面に最大10段が補充されます。
sheet_key_goal_score = スコア
sheet_key_goal_score_help = 目標のスコアです。
sheet_key_goal_time = 耐える時間
sheet_key_goal_time_help = 生き残る時間です。
sheet_key_goal_pieces = ミノ数
sheet_key_goal_pieces_help = 置くミノの数です。
sheet_key_goal_spins = スピン
sheet_key_goal_spins_help = ライン消去を伴うスピンを決める回数です。
sheet_key_goal_combo = REN
sheet_key_goal_combo_help = 目標のREN数です。2回続けて消すと1 RENです。
sheet_key_goal_all_clears = パフェ
sheet_key_goal_all_clears_help = パフェを取る回数です。
sheet_key_goal_level = レベル
sheet_key_goal_level_help = 目標のレベルです。
sheet_key_goals_needed = クリア条件
sheet_key_goals_needed_help = すべての目標が必要か、どれか1つでよいかを選びます。
sheet_key_time_limit = 制限時間
sheet_key_time_limit_help = この時間でゲームが終わります。目標が残っていれば失敗です。
sheet_key_piece_limit = ミノ数制限
sheet_key_piece_limit_help = この数のミノを置くと終わります。
sheet_key_line_limit = ライン制限
sheet_key_line_limit_help = この数のラインを消すと終わります。
sheet_key_ranked_by = 順位の基準
sheet_key_ranked_by_help = 記録の優劣の決め方です。「目標」では達成までのタイム、それがなければスコアで比べます。

## The words that a sheet's keys take, as the editor shows them

sheet_word_standard = 標準
sheet_word_pentomino = ペントミノ
sheet_word_cascade = カスケード
sheet_word_arcade = アーケード
sheet_word_pastel = パステル
sheet_word_mono = モノ
sheet_word_retro = レトロ
sheet_word_grade = 段位
sheet_word_normal = 等倍
sheet_word_double = 2倍
sheet_word_bag = 一巡
sheet_word_uniform = ランダム
sheet_word_flat_then_bag = 平らな初手+一巡
sheet_word_reroll = 再抽選
sheet_word_history = 履歴式
sheet_word_random = ランダム
sheet_word_repeat = 繰り返し
sheet_word_end = 終了
sheet_word_srs = SRS
sheet_word_srs_plus = SRS+
sheet_word_simple = 簡易
sheet_word_mirrored = 対称
sheet_word_none = なし
sheet_word_modern = モダン
sheet_word_fixed = 一定
sheet_word_lines = ライン
sheet_word_time = 時間
sheet_word_limited = 制限あり
sheet_word_infinite = 無制限
sheet_word_step = 落下時
sheet_word_manual = 手動
sheet_word_touch = 接地時
sheet_word_gravity = 自然落下
sheet_word_soft_drop = ソフドロ
sheet_word_plain = 通常
sheet_word_lock_out = 枠外固定
sheet_word_block_out = 出現不可
sheet_word_top_row = 最上段
sheet_word_overlap = 重なり
sheet_word_visible = 見える
sheet_word_fading = 薄れる
sheet_word_invisible = 透明
sheet_word_t = T
sheet_word_all = 全部
sheet_word_runs = 連続
sheet_word_flat = 一律
sheet_word_charging = チャージ
sheet_word_chaining = チェイン
sheet_word_any = 1つ
sheet_word_both = 両方向
sheet_word_clockwise = 右回転
sheet_word_counter_clockwise = 左回転
sheet_word_goal = 目標
sheet_word_score = スコア
sheet_word_survival = 生存時間
sheet_word_levels = レベル
sheet_word_instant = 即時

## Saved games

library_replay_missing = そのリプレイはもうありません
library_game_taken_by_copy = そのゲームはなくなったか、別のfourfallで再開されています
library_game_ended_in_tab = そのゲームは別のタブで終了しています
library_cannot_open = { $name }を開けません：{ $cause }
library_cannot_discard = このゲームを破棄できません：{ $cause }
library_cannot_delete = 削除できません：{ $cause }
library_cannot_export = 書き出せません：{ $cause }
library_cannot_import = 取り込めません：{ $cause }
library_cannot_back_up = バックアップできません：{ $cause }
library_saved_at_last = 保存が復旧し、すべてのゲームを保存しました。
library_exported = { $path }に書き出しました
library_no_backup = { $folder }にバックアップはありません。別の場所から取り込むには：fourfall import FILE
library_set_aside = { $name }をdamagedフォルダに移しました。{ $cause }
library_salvaged = { $name }は壊れているため、damagedフォルダに移しました。読み取れた部分は残してあります
library_left_alone = { $name }はそのままです：{ $cause }
library_unusable_files = 使えないファイルが{ $count }個あります。{ $details }
library_sentences = { $first }。{ $second }

## A browser's storage

library_storage_blocked = ブラウザの保存領域がブロックされているため、ページを閉じるとデータは消えます。プレイはでき、「設定」からバックアップも書き出せます。
library_games_given_up = ブラウザの保存領域がいっぱいのため、古いゲームを{ $count }件削除しました。ベストは残ります。
library_name_in_memory =
    { $refusal ->
        [full] ブラウザの保存領域がいっぱいのため、名前はページを閉じると消えます。
        [failed] ブラウザの保存領域でエラーが起きたため、名前はページを閉じると消えます。
       *[blocked] ブラウザの保存領域がブロックされているため、名前はページを閉じると消えます。
    }
library_browser_refused =
    { $refusal ->
        [full] ブラウザの保存領域がいっぱいのため、失敗しました。
        [failed] ブラウザの保存領域でエラーが起き、失敗しました。
       *[blocked] ブラウザの保存領域がブロックされているため、失敗しました。
    }

## What an import came to

library_imported = { $count }件を取り込みました
library_import_known = { $count }件は取り込み済み
library_import_unreadable = { $count }件は破損しているか新しい版のものです
library_import_faulty_settings = settings.tomlに誤りがあるため、設定は今のままです
library_statements = { $first }。{ $second }

## Why a file cannot be read or written. Each follows a colon.

library_cause_full = ブラウザの保存領域がいっぱいです
library_cause_blocked = ブラウザの保存領域がブロック中です
library_cause_failed = ブラウザの保存領域のエラーです
library_cause_too_much_to_back_up = バックアップの上限の256 MiBを超えています。「記録」で長いリプレイを書き出して削除するか、PCではデータフォルダをコピーしてください
library_cause_settings_too_long = 上限の1 MiBを超えています
library_cause_not_utf8 = 文字の一部が失われます。UTF-8で保存してください
library_cause_read_only = 読み取り専用です
library_cause_name_taken = バックアップ以外の同名ファイルがあります。別の名前にしてください
library_cause_not_a_backup = バックアップ形式が違います
library_cause_backup_too_long = 上限の256 MiBを超えています
library_cause_backup_damaged = 途切れたか書き換わっています
library_cause_backup_newer = 新しい版のfourfallのものです。ゲームを更新してください
library_unreadable_folder = { $folder }フォルダを読み取れません：{ $cause }
library_unreadable = 読み取れません：{ $cause }
library_unreadable_file = { $name }を読み取れません：{ $cause }

## The coach: parts that several sentences share

coach_part_count = { $count }
coach_part_wanted_count = { $wanted }
coach_part_clear =
    { $clear ->
        [single] 1ライン消し
        [double] 2ライン消し
        [triple] 3ライン消し
        [quad] クアッド
        [t_spin] Tスピン
        [t_spin_single] Tスピンシングル
        [t_spin_double] Tスピンダブル
        [t_spin_triple] Tスピントリプル
        [mini] ミニTスピン
        [mini_single] ミニTスピンシングル
        [mini_double] ミニTスピンダブル
        [mini_triple] ミニTスピントリプル
       *[none] 消去なし
    }
coach_part_other_clear =
    { $other_clear ->
        [single] 1ライン消し
        [double] 2ライン消し
        [triple] 3ライン消し
        [quad] クアッド
        [t_spin] Tスピン
        [t_spin_single] Tスピンシングル
        [t_spin_double] Tスピンダブル
        [t_spin_triple] Tスピントリプル
        [mini] ミニTスピン
        [mini_single] ミニTスピンシングル
        [mini_double] ミニTスピンダブル
        [mini_triple] ミニTスピントリプル
       *[none] 消去なし
    }

## The review: titles of findings

coach_reason_topped_out = 窒息した
coach_reason_blocked_well = 縦穴をふさいだ
coach_reason_spoiled_spin = スピンを崩した
coach_reason_buried_gap = 次の下穴をふさいだ
coach_reason_covered_hole = すき間を作った
coach_reason_missed_quad = クアッドを逃した
coach_reason_no_place_for_next = 次のミノの置き場がない
coach_reason_second_well = 縦穴を増やした
coach_reason_missed_all_clear = パフェを逃した
coach_reason_wasted_t = Tの無駄使い
coach_reason_ignored_garbage = おじゃまを受けた
coach_reason_broke_back_to_back = BtBを切った
coach_reason_burned = 余計に削った
coach_reason_missed_set_up = 大技を見送った
coach_reason_missed_dig = 掘らなかった
coach_reason_dropped_combo = RENを切った
coach_reason_rough = 地形が荒れた
coach_reason_weaker = より良い手があった
coach_reason_pause = 長考
coach_reason_finesse = 入力が多かった

## The review: what went wrong with a placement, and what was better

coach_finding_spins = { coach_part_flaw }。{ coach_part_better_piece }を回し入れれば{ $lines }ライン消せました
coach_finding_clears = { coach_part_flaw }。{ coach_part_better_piece }を使えば{ coach_part_clear }ができました
coach_finding_fits =
    { coach_part_flaw }。{ coach_part_better_piece }を{ coach_part_location }{ $contrast ->
        [under_overhang] の屋根の下に
        [turned_other_way] に逆向きで
        [lower] の低い位置に
        [higher] の高い位置に
       *[none] に
    }{ $orientation ->
        [upright] 縦置きすれば
        [flat] 横置きすれば
       *[square] 置けば
    }収まりました
coach_finding_sets_up = { $finding }。{ coach_part_clear }につながる手です
coach_finding_pause = 1手に{ $seconds }秒かかりました。ふだんは{ $usual }秒です
coach_part_flaw =
    { $flaw ->
        [topped_out] 窒息しました
        [blocked_well]
            { $availability ->
                [in_hold] ホールドにIがあるのに縦穴をふさぎました
                [next] 次がIなのに縦穴をふさぎました
               *[later] 縦穴をふさぎました
            }
        [spoiled_spin]
            { $count ->
                [3]
                    { $availability ->
                        [in_hold] ホールドにTがあるのにTスピントリプルの形を崩しました
                        [next] 次がTなのにTスピントリプルの形を崩しました
                       *[later] Tスピントリプルの形を崩しました
                    }
               *[2]
                    { $availability ->
                        [in_hold] ホールドにTがあるのにTスピンダブルの形を崩しました
                        [next] 次がTなのにTスピンダブルの形を崩しました
                       *[later] Tスピンダブルの形を崩しました
                    }
            }
        [buried_gap] 次の下穴の上に積みました
        [buried_gap_printed] 次の下穴の上に積みました
        [missed_quad] クアッドを打てるIをほかに使いました
        [no_place_for_next] 次の{ $flaw_piece }をきれいに置く場所がなくなりました
        [second_well] 深さ{ coach_part_count }段の縦穴をもう1つ作りました
        [missed_all_clear]
            { $count ->
                [1] パフェを逃しました
               *[other] { coach_part_count }手で取れるパフェを逃しました
            }
        [wasted_t]
            { $count ->
                [3] Tスピントリプルを打てるTを無駄にしました
               *[2] Tスピンダブルを打てるTを無駄にしました
            }
        [ignored_garbage] おじゃまが{ coach_part_count }段来ているのに消しませんでした
        [broke_back_to_back] 通常消しでBtBを切りました
        [burned] { coach_part_count }ライン削りました
        [missed_set_up]
            { $count ->
                [1] { coach_part_other_clear }を見送りました
               *[other] { coach_part_count }手で打てる{ coach_part_other_clear }を見送りました
            }
        [missed_dig] 掘るチャンスを見送りました
        [dropped_combo] RENを切りました
        [rough] 地形がでこぼこになりました
        [weaker] 続くミノを生かしにくい形になりました
       *[covered_hole]
            { $count ->
                [1] すき間を作りました
               *[other] すき間を{ coach_part_count }マス作りました
            }
    }
coach_part_better_piece =
    { $source ->
        [hold] ホールドして{ $piece }
       *[in_play] { $piece }
    }
coach_part_location =
    { $location ->
        [left] { coach_part_distance }左
        [right] { coach_part_distance }右
        [one_column] { $first }列目
        [two_columns] { $first }〜{ $last }列目
       *[more_columns] { $first }〜{ $last }列目
    }
coach_part_distance = { $distance }列

## Finesse

coach_extra_presses =
    { $count ->
        [0] 入力なし
       *[other] { coach_part_count }回
    }で置ける位置に{ $used_digits }回入力：{ $presses }
coach_off_target = 位置が違います。正しい手順：{ $presses }
coach_press_list = { $list }、{ $next }
coach_press_none = 落とすだけ
coach_press_clockwise = 右回転
coach_press_counter_clockwise = 左回転
coach_press_half_turn = 180度回転
coach_press_tap_left = 左1回
coach_press_tap_right = 右1回
coach_press_slide_left = 左長押し
coach_press_slide_right = 右長押し
coach_press_soft_drop = ソフドロ

## The lesson's steps

coach_lesson_hard_drop = ミノを穴に落としましょう。横1段がそろうと消えます。
coach_lesson_shift = ミノを左へ動かし、枠の真上で落としましょう。
coach_lesson_slide_to_wall = 右へ動かし続けると、ミノは壁まで滑ります。
coach_lesson_turn_clockwise = ミノを右回転させて、形を合わせましょう。
coach_lesson_turn_counter_clockwise = 反対向きにも回せます。
coach_lesson_tuck = ミノを床まで下ろし、屋根の下へ滑り込ませてから置きましょう。
coach_lesson_hold = このミノはホールドします。次のミノを立てて穴に入れると、4段消しのクアッドです。

## Why a fumen cannot be read or written

coach_fumen_missing = テト譜ではありません。v115@を含む文字列かリンク全体を貼り付けてください
coach_fumen_version = バージョン{ $version }のテト譜です。エディタで保存し直してv115@の形式にしてください
coach_fumen_character = テト譜には使われない文字{ $character }があります。コピーし直してください
coach_fumen_cut_short = テト譜が{ $page }ページ目で途切れています。全体をコピーしてください
coach_fumen_too_many_cells = テト譜の{ $page }ページ目が壊れています：盤面のマスが多すぎます
coach_fumen_unknown_colour = テト譜の{ $page }ページ目が壊れています：不明な色のマスがあります
coach_fumen_piece_outside = テト譜の{ $page }ページ目が壊れています：ミノが盤面の外にあります
coach_fumen_too_long = テト譜が上限の1,000,000バイトまたは10,000ページを超えています
coach_fumen_too_high = 地形が{ $rows }段あります。テト譜に入るのは{ $most }段までです

## Puzzles: difficulties, goals and failures

coach_difficulty_beginner = 入門
coach_difficulty_easy = 初級
coach_difficulty_medium = 中級
coach_difficulty_hard = 上級
coach_goal_lines = { coach_part_count }ライン消しましょう。
coach_goal_clear = { coach_part_clear }を決めましょう。
coach_goal_clear_twice = { coach_part_clear }を2回決めましょう。
coach_goal_two_clears = { coach_part_clear }と{ coach_part_other_clear }を決めましょう。
coach_goal_combo = { coach_part_count }手連続でラインを消しましょう。
coach_goal_perfect_clear = 盤面を空にしてパフェを取りましょう。
coach_failure_topped_out = 一番上まで積み上がりました。
coach_failure_no_lines = ラインが消えませんでした。
coach_failure_too_few_lines = 消えたのは{ coach_part_count }ラインです。目標は{ coach_part_wanted_count }ラインです。
coach_failure_combo_too_short = 続けて消せたのは{ coach_part_count }手です。目標は{ coach_part_wanted_count }手です。
coach_failure_no_perfect_clear = 盤面が空になる前にミノがなくなりました。
coach_failure_wrong_clear = { coach_part_other_clear }ではなく{ coach_part_clear }でした。
coach_failure_missing_clear = { coach_part_clear }の前にミノがなくなりました。

## Titles and hints of the beginner puzzles

coach_puzzle_wall_kick_title = 壁を蹴って
coach_puzzle_wall_kick_hint = Tを下ろして壁まで寄せ、右回転します。壁蹴りで穴に入ります。
coach_puzzle_hook_title = 引っかけて
coach_puzzle_hook_hint = Lを、出っ張りが上になるように立てます。
coach_puzzle_tuck_title = 屋根の下へ
coach_puzzle_tuck_hint = ミノは接地したあとも動かせます。最初のOをソフトドロップしてから左へ。
coach_puzzle_first_quad_title = 初クアッド
coach_puzzle_first_quad_hint = 右端の列をIのために空けておきます。
coach_puzzle_save_the_i_title = Iを温存
coach_puzzle_save_the_i_hint = Iの出番はまだです。ホールドしましょう。
coach_puzzle_first_t_spin_title = 初Tスピン
coach_puzzle_first_t_spin_hint = Tを右向きにして穴へ下ろし、もう一度右回転します。
coach_puzzle_clean_sweep_title = 大掃除
coach_puzzle_clean_sweep_hint = 2個目のJは、1個目と逆さまの向きです。
coach_puzzle_first_combo_title = 3連続消し
coach_puzzle_first_combo_hint = どのミノでもラインを消します。回転は必要ありません。

## Titles and hints of the easy puzzles

coach_puzzle_t_spin_single_title = 反対側から
coach_puzzle_t_spin_single_hint = 屋根が右にあるので、Tは左向きで入れます。
coach_puzzle_mini_title = ミニ
coach_puzzle_mini_hint = Tを寝かせたまま壁際に接地させ、それから回します。
coach_puzzle_s_twist_title = Sの回転入れ
coach_puzzle_s_twist_hint = Sを右回転して下ろし、もう一度右回転します。
coach_puzzle_z_twist_title = Zの回転入れ
coach_puzzle_z_twist_hint = Sの回転入れの左右反転です。2回とも左回転します。
coach_puzzle_j_twist_title = Jの回転入れ
coach_puzzle_j_twist_hint = Jを立てて入り口の左側に入れ、接地してから回します。
coach_puzzle_raise_the_roof_title = 屋根を付ける
coach_puzzle_raise_the_roof_hint = スピンには屋根が必要です。Oを穴の片側に張り出させましょう。
coach_puzzle_one_piece_slot_title = 1手でTスピンの形
coach_puzzle_one_piece_slot_hint = Sを左に寝かせると、壁と屋根を兼ねられます。
coach_puzzle_spadework_title = 穴掘り
coach_puzzle_spadework_hint = Sを立てて最初の穴に入れます。ラインが消えるとJの穴が現れます。
coach_puzzle_two_row_sweep_title = 最後の1個
coach_puzzle_two_row_sweep_hint = IをJの背に寝かせます。Lは壁際から回し入れます。

## Titles and hints of the medium puzzles

coach_puzzle_l_keyhole_title = 鍵穴
coach_puzzle_l_keyhole_hint = Lの出っ張りを左に向けて長い辺を鍵穴に差し込み、右回転します。
coach_puzzle_i_twist_title = Iの回転入れ
coach_puzzle_i_twist_hint = Iを左回転で立てて縦穴の左側に入れ、底で逆に回します。
coach_puzzle_t_spin_triple_title = Tスピントリプル
coach_puzzle_t_spin_triple_hint = Tを寝かせたまま屋根の下に入れて右回転します。壁蹴りで2段下がります。
coach_puzzle_l_triple_title = Lでトリプル
coach_puzzle_l_triple_hint = Tスピントリプルの壁蹴りは、Lでも使えます。
coach_puzzle_z_triple_title = Zでトリプル
coach_puzzle_z_triple_hint = Zを寝かせたまま屋根の下に入れて、左回転します。
coach_puzzle_triple_roof_title = トリプルの屋根
coach_puzzle_triple_roof_hint = 屋根と穴の間は1段空けておきます。
coach_puzzle_back_to_back_title = Back-to-Back
coach_puzzle_back_to_back_hint = スピンで縦穴が開きます。先に使うのはどのミノでしょう？
coach_puzzle_patient_t_title = 出番を待つT
coach_puzzle_patient_t_hint = Tをホールドします。Iを屋根にして、Lで段を埋めます。
coach_puzzle_four_wide_title = 4列REN
coach_puzzle_four_wide_hint = 次の置き場を残しながら、1手ごとに1ライン消します。Iは寝かせます。
coach_puzzle_three_to_go_title = あと3手
coach_puzzle_three_to_go_hint = Iを左に立てます。Sは最後に回し入れます。

## Titles and hints of the hard puzzles

coach_puzzle_double_then_triple_title = ダブルからトリプル
coach_puzzle_double_then_triple_hint = 右向きで左の壁沿いに下ろし、左回転を繰り返します。最初のTはもう一度沈められます。
coach_puzzle_triple_then_double_title = トリプルからダブル
coach_puzzle_triple_then_double_hint = トリプルの屋根はダブルにも使えます。その間にLで段を埋めます。
coach_puzzle_from_scratch_title = ゼロから組む
coach_puzzle_from_scratch_hint = Tは6列目に下向きで入ります。Jの上にZを立てて屋根にします。
coach_puzzle_narrow_the_slot_title = 穴を狭める
coach_puzzle_narrow_the_slot_hint = 最初のTは下向きに置き、2個目が滑り込む余地を残します。
coach_puzzle_seven_in_a_row_title = 7連続消し
coach_puzzle_seven_in_a_row_hint = 下向きのTから始め、Sは最後までホールドしておきます。
coach_puzzle_four_to_go_title = あと4手
coach_puzzle_four_to_go_hint = Lをホールドし、まずOを隅に置きます。Zは最後です。
coach_puzzle_five_to_go_title = あと5手
coach_puzzle_five_to_go_hint = Iを壁際に立て、その隣にLを寝かせます。
coach_puzzle_six_to_go_title = あと6手
coach_puzzle_six_to_go_hint = Jを隅に寝かせ、その隣にSを回し入れます。

## The journey

star_beat_rival = ライバルに勝つ
star_first_to_lines = 先に{ $count }ライン消す
star_first_to_score = 先に{ $count }点取る
star_lines = { $count }ライン消す
star_garbage = 灰色の段を{ $count }段消す
star_score = { $count }点取る
star_level = レベル{ $level }に到達
star_last_seconds = { $count }秒耐える
star_spins = スピンで{ $count }回消す
star_combo = { $count } RENをつなぐ
star_chain = { $count }連鎖を起こす
star_all_clears =
    { $count ->
        [1] 盤面を空にする
        [2] 盤面を2回空にする
       *[other] 盤面を{ $count }回空にする
    }
star_at_once =
    { $times ->
        [1] { $lines }ライン同時に消す
        [2] { $lines }ライン同時消しを2回
       *[other] { $lines }ライン同時消しを{ $times }回
    }
star_attack = 火力を{ $count }段出す
star_within_pieces = { $count }手以内でクリア
star_within_seconds = { $count }秒以内でクリア
star_no_singles = 1ライン消しをしない
chapter_1_name = 夜明け
stage_sunrise_title = 日の出
stage_sunrise_hint = 壁から壁まで1段そろえると消えます。最初の四角をそのまま穴に落としましょう。
stage_keyholes_title = 鍵穴
stage_keyholes_hint = 最初の3個は、それぞれ穴にぴったり合います。形が合うまで回してから落としましょう。
stage_pebbles_title = 小石
stage_pebbles_hint = 小さな盤面に小さなミノ。上を平らに保ち、穴をふさがないようにしましょう。
stage_four_at_once_title = 4段まとめて
stage_four_at_once_hint = 長いミノを立てて穴に落としましょう。その列は次の1本のために空けておきます。
stage_pastel_title = パステルの朝
stage_pastel_hint = 7種のミノがそろうクラシックです。ホールドはなく、ミノは接地するとすぐ固定されます。
stage_hare_title = 居眠りウサギ
stage_hare_hint = 最初のライバルはのんびり屋です。ウサギより先に10ライン消しましょう。
chapter_2_name = 深い森
stage_squirrel_title = リスの蓄え
stage_squirrel_hint = 長いミノの出番はまだです。ホールドで取っておき、四角い穴を埋めてから取り出しましょう。
stage_dig_in_title = 穴掘り
stage_dig_in_hint = 灰色の段には穴が1つずつあります。次の穴をふさがないよう、上から埋めましょう。小さなミノが便利です。
stage_hollow_trunk_title = 木のうろ
stage_hollow_trunk_hint = 幅は4列だけです。1手ごとに続けてラインを消すと、RENになります。
stage_cascade_title = 落石
stage_cascade_hint = 消した段の上のブロックが穴に落ち、また消えることもあるクラシック。ホールドとハードドロップはなしです。
stage_giants_title = 巨木の森
stage_giants_hint = 巨大なミノで盤面はすぐ埋まります。寝かせて置き、早めに消しましょう。
stage_fox_title = キツネ
stage_fox_hint = キツネと得点を競います。ミノ1個で50点。まとめて消すと高得点になり、相手に灰色の段も送れます。
chapter_3_name = 大海原
stage_rising_tide_title = 満ち潮
stage_rising_tide_hint = 数秒ごとに灰色の段がせり上がります。穴をふさがずに、水をかき出しましょう。
stage_sea_caves_title = 海の洞くつ
stage_sea_caves_hint = 下を押して四角を床まで下ろし、横に滑らせて洞くつに入れましょう。
stage_waves_title = 波
stage_waves_hint = ジグザグのミノが押し寄せます。立てて同じ形どうしで重ねましょう。ミスは長いミノで直せます。
stage_minimal_title = 紙の舟
stage_minimal_hint = ホールドがなく、ネクストも1個だけのクラシックです。何が来ても置けるようにしましょう。
stage_horizon_title = 水平線
stage_horizon_hint = 広くて浅い海です。左右を押し続けると、ミノは端まで滑ります。
stage_shark_title = サメ
stage_shark_hint = ここではラインを消すたびに灰色の段を送れます。サメを一番上まで押し上げれば勝ちです。
chapter_4_name = 砂丘
stage_pyramid_title = ピラミッド
stage_pyramid_hint = 両側の斜面を埋めると、ピラミッドは1段ずつ低くなります。階段にはジグザグのミノが合います。
stage_twist_title = 回転入れ
stage_twist_hint = 四角を左の穴に落とします。Tを右向きに立てて屋根の横へ下ろし、そこで回しましょう。
stage_mirage_title = 砂の幻
stage_mirage_hint = ブロックが少しずつ見えなくなります。覚えやすいよう平らに積み、ゴーストを頼りにしましょう。
stage_roof_title = 屋根作り
stage_roof_hint = 穴の片側に張り出すように四角を置き、その下へTを回し入れます。次は自分で組んでみましょう。
stage_mono_title = 古代の石
stage_mono_hint = ネクストもホールドもハードドロップもないクラシックです。急ぐときは下を押しましょう。
stage_sphinx_title = スフィンクス
stage_sphinx_hint = ここではTスピンがとても強力ですが、スフィンクスは使えません。最初のTの穴は用意してあります。
chapter_5_name = 夜の街
stage_arcade_title = ネオン街
stage_arcade_hint = 壁やブロックにぶつかるたびに1点減るクラシックです。ホールド、ハードドロップ、ネクストはありません。
stage_skyline_title = 摩天楼
stage_skyline_hint = ビルの間の通りを埋めましょう。ネクストを見て、それぞれの通りに合うミノを取っておきます。
stage_rush_hour_title = ラッシュ
stage_rush_hour_hint = 3ラインごとにミノが速くなります。低く積んで、考える時間を作りましょう。
stage_back_alley_title = 路地裏
stage_back_alley_hint = 壁はもう積んであります。毎回ラインが消えるようにミノを路地へ落とし、RENをつなぎましょう。
stage_power_cut_title = 停電
stage_power_cut_hint = ゴーストもネクストも見えません。列を数え、使いやすいミノをホールドしておきましょう。
stage_cat_title = 野良ネコ
stage_cat_hint = ここではRENが強力です。2〜3列を空けて積み、1手ごとに続けて消しましょう。
chapter_6_name = 雪景色
stage_fresh_snow_title = 新雪
stage_fresh_snow_hint = ブロックを残さず消すのがパフェです。3個で2段を埋められます。同じミノ2個はよく組み合わさります。
stage_avalanche_title = 雪崩
stage_avalanche_hint = 一番上の段を消すと、雪が崩れ落ちます。落ちた雪でまた段がそろえば連鎖です。
stage_snowflakes_title = 雪の結晶
stage_snowflakes_hint = ここのミノは5マスです。長いミノなら5ラインを一度に消せます。
stage_black_ice_title = 凍った道
stage_black_ice_hint = ミノは一瞬で接地してから滑ります。左右どちらへも滑り下りられるよう、中央を高く保ちましょう。
stage_descent_title = 下山
stage_descent_hint = 頂上近くからのスタートです。落ち着いて、消せるラインから消して下りていきましょう。
stage_yeti_title = 雪男
stage_yeti_hint = 雪男の攻撃は大きくてゆっくりです。盤面の横のゲージが光っている間にラインを消せば溶かせます。
chapter_7_name = オーロラ
stage_ribbons_title = 光の帯
stage_ribbons_hint = 小さな消去をはさまずに、4ライン消しを続けましょう。得点が1.5倍になります。
stage_corkscrew_title = らせん
stage_corkscrew_hint = まず右の穴を埋めます。Tを寝かせたまま下ろして左の屋根の下へ滑らせ、右回転しましょう。
stage_ghost_lights_title = 鬼火
stage_ghost_lights_hint = ブロックはすぐに見えなくなります。ゴーストを手がかりに、地形を思い描きましょう。
stage_dancers_title = 踊り子
stage_dancers_hint = ここではどのミノでもスピンできます。動けない場所へ回し入れて、ラインを消しましょう。
stage_echo_title = 山びこ
stage_echo_hint = 自分の攻撃が灰色の段になって返ってきます。大技を続けて相殺しましょう。
stage_wolf_title = オオカミ
stage_wolf_hint = スピンや4ライン消しを続けるとサージがたまり、次の通常消しで放出されます。
chapter_8_name = 宇宙
stage_weightless_title = 無重力
stage_weightless_hint = ミノは落ちてきませんが、60個しかありません。Tスピンと4ライン消しで効率よく稼ぎましょう。
stage_asteroids_title = 小惑星
stage_asteroids_hint = 岩が行く手に浮かんでいます。よけたり下をくぐったりして、ラインに組み込みましょう。
stage_visitors_title = 訪問者
stage_visitors_hint = 奇妙な形がやって来ました。大きなミノには場所を空け、小さなミノで穴を埋めましょう。
stage_countdown_title = 秒読み
stage_countdown_hint = 3分で40ライン。今のミノが落ちている間に、次の置き場を決めましょう。
stage_re_entry_title = 再突入
stage_re_entry_hint = 床がせり上がり、ミノも速くなります。消せるラインはすべて消して、2分間耐えましょう。
stage_machine_title = マシン
stage_machine_hint = あなたの技をすべて知る相手です。低く構えて火力を用意し、相手が高くなったら撃ち込みましょう。
today_dig_no_hold_title = ホールドなしで18段掘り
today_narrow_title = 幅5列で2分間
today_giant_pieces_title = 巨大ミノで50ライン
today_flood_title = せり上がりの中で24段掘り
today_chains_title = 連鎖で2分間
today_fading_title = 薄れるブロックで30ライン
today_eighty_pieces_title = 80手でスコアアタック
today_five_cells_title = 5マスのミノで30ライン
today_no_previews_title = ネクストなしで30ライン
today_tiny_pieces_title = 小さなミノで2分間
today_ice_title = 氷の上で30ライン
today_one_way_title = 右回転だけで30ライン
today_speeding_title = 3ラインごとに加速

## Modes

mode_marathon_name = マラソン
mode_marathon_summary = 10ラインごとに加速
mode_sprint_name = スプリント
mode_sprint_summary = 40ラインのタイムアタック
mode_lines_summary = { $lines }ラインのタイムアタック
mode_ultra_name = ウルトラ
mode_ultra_summary = 2分間のスコアアタック
mode_challenge_name = チャレンジ
mode_challenge_summary = 10分間のスコアアタック
mode_dig_name = 掘り
mode_dig_summary = おじゃまを最速で掘る
mode_master_name = マスター
mode_master_summary = 接地と同時に固定
mode_pentomino_name = ペントミノ
mode_pentomino_summary = 5マスのミノが18種類
mode_zen_name = 禅
mode_zen_summary = 落下も終わりもなし
mode_cascade_name = カスケード
mode_cascade_summary = 切れた石が落ちて連鎖
mode_arcade_name = アーケード
mode_arcade_summary = ぶつかるたびに1点減点
mode_pastel_name = パステル
mode_pastel_summary = やさしい色で1ライン1点
mode_minimal_name = ミニマル
mode_minimal_summary = 簡素な画面で連続クアッド
mode_mono_name = モノ
mode_mono_summary = 灰色に黒、ネクストなし
mode_retro_name = レトロ
mode_retro_summary = 1989年の家庭用ルール
mode_grade_name = 段位
mode_grade_summary = 1998年の業務用ルール
mode_versus_name = 対戦
mode_versus_summary = ラインを消して相手を攻撃
mode_league_name = リーグ
mode_league_summary = RENで倍増、サージで一撃
mode_four_wide_name = 4列REN
mode_four_wide_summary = 狭い盤面でRENをつなぐ
mode_invisible_name = 透明
mode_invisible_summary = 地形が見えなくなる
mode_big_name = 巨大
mode_big_summary = ミノの大きさが2倍
mode_survival_name = サバイバル
mode_survival_summary = せり上がりに耐え続ける
mode_backfire_name = ブーメラン
mode_backfire_summary = 自分の攻撃が返ってくる
mode_spins_only_name = スピン限定
mode_spins_only_summary = 消すときは必ずスピンで

## The computer's levels, from the weakest

level_novice_name = 入門
level_novice_summary = 遅くて迷いがち、すき間も作る
level_casual_name = 初級
level_casual_summary = のんびり1〜2ラインずつ消す
level_steady_name = 中級
level_steady_summary = 1手先を読み、クアッドを狙う
level_keen_name = 上級
level_keen_summary = 毎秒1手でクアッドを連発
level_skilled_name = 熟練
level_skilled_summary = 差し込み、Tスピン、RENを使う
level_expert_name = 達人
level_expert_summary = 4手先まで読み、無駄が少ない
level_master_name = 名人
level_master_summary = 全ネクストを読み、操作は王者級
level_machine_name = マシン
level_machine_summary = 人の手を超えた速さ

## Why another program forfeits

bot_malformed = ボットのプロトコルに合わない行を送りました：{ $error }
bot_queue_too_long = ボットのプロトコルに合わない行を送りました：queueはミノ{ $pieces }個までです
bot_start_too_large = ボットのプロトコルに合わない行を送りました：startは{ $rows }段、ミノ{ $pieces }個までです
bot_refused = ルールを拒否しました：{ $reason }
bot_timed_out = { $seconds }秒以内に応答しませんでした
bot_no_move = 置ける手なし
bot_illegal_move =
    { $rotation ->
       *[north] 不正な手を選びました：{ $piece } 上向き ({ $x }, { $y })
        [east] 不正な手を選びました：{ $piece } 右向き ({ $x }, { $y })
        [south] 不正な手を選びました：{ $piece } 下向き ({ $x }, { $y })
        [west] 不正な手を選びました：{ $piece } 左向き ({ $x }, { $y })
    }
bot_bad_command = コマンドが空か、引用符が閉じられていません
bot_not_started = 起動できませんでした：{ $error }
bot_ended = 終了 ({ $status })
bot_closed = 出力を閉じました
bot_not_reading = 入力を読まなくなりました
bot_line_too_long = { $bytes }バイトを超える行を送りました
bot_unreadable = 読み取れませんでした：{ $error }

## Why there is no sound

no_sound_no_server = 音なしで続けます：PulseAudioやPipeWireのサーバーが見つかりません
no_sound_no_device = 音なしで続けます：サウンドデバイスが見つかりません
no_sound_no_web_audio = 音なしで続けます：このブラウザはWeb Audioに対応していません
no_sound_would_not_open = 音なしで続けます：サウンドデバイスを開けませんでした
no_sound_lost = 音なしで続けます：サウンドデバイスが切断されました

## Why a replay or an unfinished game cannot be opened

replay_error_empty = 使えないリプレイです：中身が空です
replay_error_other_file = 使えないリプレイです：別の種類のファイルです
replay_error_cut_short = 使えないリプレイです：途切れています
replay_error_format_zero = 使えないリプレイです：壊れています（形式0は存在しません）
replay_error_bad_checksum = 使えないリプレイです：途切れたか書き換わっています（チェックサム不一致）
replay_error_altered_journal = 使えないリプレイです：書き換わっています（チェックサム不一致）
replay_error_trailing_bytes = 使えないリプレイです：末尾に余分なデータがあります
replay_error_malformed = 使えないリプレイです：内容の形式が不正です
replay_error_out_of_range = 使えないリプレイです：範囲外の値があります
replay_error_unknown_input = 使えないリプレイです：不明な入力があります
replay_error_bad_name = 使えないリプレイです：プレイヤー名が長すぎるか、使えない文字を含みます
replay_error_too_large = 使えないリプレイです：上限の8 MiBを超えています
replay_error_journal_too_large = 使えないリプレイです：上限の48 MiBを超えています
replay_error_too_long = 使えないリプレイです：上限の30日または1,000,000手を超えています
replay_error_too_many_inputs = 使えないリプレイです：入力が上限の4,000,000回を超えています
replay_error_late_input = 使えないリプレイです：上限の30日を過ぎた入力があります
replay_error_wrong_result = 使えないリプレイです：入力を再生しても記録どおりの結果になりません
replay_error_wrong_round = 使えないリプレイです：入力を再生しても記録どおりの攻撃や勝敗になりません
replay_error_different_games = 使えないリプレイです：双方が同じ対戦のものではありません
replay_error_different_ends = 使えないリプレイです：双方の終了時点が一致しません
replay_error_no_verdict = 使えないリプレイです：勝敗がありません
replay_error_other = 使えないリプレイです：{ $error }
replay_error_newer_format = 新しいfourfallが必要です（形式{ $number }）
replay_error_newer_rules = 新しいfourfallが必要です（ルール第{ $number }版）
replay_error_newer_sheet = 新しいfourfallが必要です（ルールシート）
replay_error_newer_match = 新しいfourfallが必要です（試合の形式）
replay_error_newer_import = 新しいfourfallが必要です（取り込んだゲーム）
replay_error_newer_mode = 新しいfourfallが必要です（モード{ $name }）
replay_error_newer_players = 新しいfourfallが必要です（{ $players }人プレイ）

## Online: names, room codes and addresses that are refused

online_name_control = 名前に制御文字は使えません
online_name_too_long = 名前は{ $count }文字までです
online_name_blank = 名前には文字か数字が必要です
online_name_checking = { $name }が使えるかサーバーに確認中...
online_name_taken = { $name }は使われています。別の名前にするか、自分の名前ならバックアップを取り込んでください。
online_code_length = 部屋のコードは英数字{ $count }文字です。入力するか、リンクを貼ってください
online_code_character = 部屋のコードに{ $character }は含まれません。確認してください
online_address_host = アドレスのホスト名かポートが正しくありません。例：{ $example }
online_address_scheme = アドレスがhttpでもhttpsでもありません。例：{ $example }
online_address_path = アドレスにURLでは使えないパスがあります。例：{ $example }

## Online: why a request or a room failed

online_unreachable_timeout = サーバーに接続できません：応答がありません
online_unreachable_closed = サーバーに接続できません：切断されました
online_unreachable_busy = サーバーに接続できません：混雑しています。あとでお試しください
online_unreachable_no_rooms = サーバーに接続できません：このアドレスに部屋はありません (HTTP { $status })
online_unreachable_proxy = サーバーに接続できません：{ $variable }にはHTTPプロキシを指定してください
online_unreachable_unexplained = サーバーに接続できません：通信に失敗しました
online_unreachable_system = サーバーに接続できません：{ $error }
online_not_fourfall = fourfallサーバーの応答ではありません。アドレスを確認してください
online_server_down = fourfallサーバーが応答しません (HTTP { $status })。あとでお試しください
online_wrong_address = fourfallサーバーが応答しません (HTTP { $status })。アドレスを確認してください
online_unknown_board = このモードのランキングには、サーバーの更新が必要です
online_refused_name_taken = { $name }はほかの人が使っています。別の名前にしてください
online_refused_no_route = サーバーが未対応です。更新が必要です
online_refused_too_big = リプレイが上限の1 MiBを超えています
online_refused_too_long = ゲームが上限の24時間または100,000手を超えています
online_refused_too_slow = リプレイを送り切れませんでした。再試行してください
online_refused_custom = ルールを変えたカスタムゲームはランク外です
online_refused_set_up = 盤面、ミノ順、場面を指定して始めたゲームはランク外です
online_refused_versus = 対戦のセットはランク外です
online_refused_other_daily = このサーバーのデイリーではありません
online_refused_not_found = サーバー上に見つかりません
online_refused_newer = 先にサーバーの更新が必要です
online_refused_too_fast = このアドレスからのリクエストが多すぎます。あとでお試しください
online_refused_busy = サーバーが混雑中です。少しお待ちください
online_refused_fault = サーバーエラーです（原因はサーバーのログに）。あとでお試しください
online_room_left = 部屋から退出しました
online_room_not_fourfall = fourfallサーバーの応答ではありません
online_room_out_of_sync = ゲームとサーバーでセットの内容が食い違っています。両方を更新してください
online_room_update_game = プロトコルの版がゲームは{ $game }、サーバーは{ $server }です。ゲームを更新してください
online_room_update_server = プロトコルの版がゲームは{ $game }、サーバーは{ $server }です。サーバーを更新してください
online_room_rules_update_server = サーバーが古く、このルールは使えません。「対戦」を選ぶか、更新を依頼してください。
online_room_rules_update_game = この部屋のルールで遊ぶには、ゲームの更新が必要です
online_room_rules_too_long = 部屋で使えるシートは{ $bytes }バイトまでです。指定ミノ順を短くしてください。

## Online: waiting for the server, and watching a leaderboard's games

online_try_again = 再試行
online_daily_interrupted = ほかの画面が開いていたため、デイリーは始めませんでした。
online_replay_title = { $name }の{ $title } リプレイ
online_played_by = { $name }のプレイ

## Online: a backup's name, in the question whether to import it

online_import_games_and_name = ゲームと名前
online_import_name = 名前「{ $name }」の使用権も入っています。「ゲームのみ」では引き継がれません。
online_import_other_name = バックアップの名前は{ $name }ですが、今の{ $own }のままになります。「ネット」で{ $name }に変更できます（「ゲームのみ」では不可）。
online_import_other_server = 名前「{ $name }」はサーバー{ $server }でのみ有効です。「ゲームのみ」では引き継がれません。

## Online: a game that was posted to a leaderboard

online_posted_below_best = ランキング（{ $board }）に投稿しました。自己ベストは{ $place }位です
online_posted_among_games = ランキング（{ $board }）に投稿しました。全記録中{ $place }位です
online_posted_already = このゲームは投稿済みです

## Online: a game that was not posted to a leaderboard

online_post_later = 記録はあとで投稿します。{ $reason }
online_post_name_taken = { $reason }。「ネット」で名前を変えるまで投稿を保留します。
online_post_needs_update = このゲームの投稿にはサーバーの更新が必要です。それまで保留します。
online_post_refused = 投稿失敗：{ $reason }

## Online: a match won by forfeit

online_forfeit_left = { $loser }が退出
online_forfeit_stayed_away = { $loser }が時間内に戻りませんでした
online_forfeit_dropped = { $loser }の接続が何度も切れました
online_forfeit_lagged = { $loser }の遅延が限度を超えました
online_forfeit_broke_rules = { $loser }がルールにない操作を送信しました

## Online: why online.json cannot be read

online_accounts_damaged = 壊れています ({ $detail })。修復か移動が必要です
online_accounts_newer = 新しいfourfallが必要です（形式{ $format }）

## Drawn by both the window and the terminal

draw_hold = HOLD
draw_next = NEXT
draw_no_keys = なし
draw_review = 振り返り
draw_review_remarks = 改善できる手
draw_legend_played = 実際の手
draw_legend_better = 推奨手
review_clean = 指摘はありません。きれいなプレイでした。

## Drawn in the window

gui_piece_counts = ミノ数
gui_remark_compact = { $piece } ({ $time })：{ $remark }
gui_inline_keys = { $action }：[{ $keys }]

## Spoken by a screen reader, in the window and the browser

gui_label_and_value = { $label }：{ $value }
gui_figure = { $label } { $value }
gui_spoken_sequence = { $first }。{ $second }
gui_stepper_less = { $label }：減らす
gui_stepper_more = { $label }：増やす
gui_pause = ポーズ
gui_countdown = 開始まで{ $seconds }秒
gui_rounds_won = { $name }：{ $wins }勝
gui_record_row = { $name }、{ $result }、{ $age }
gui_review_working = コーチがゲームを調べています
gui_remark_spoken = { $time }、{ $piece }：{ $remark }
gui_play_in_well = この盤面でプレイ
gui_remove_key = { $control }から{ $key }を外す
gui_brush = ブラシ{ $letter }

## Drawn in the terminal

tui_too_small = fourfallには{ $needed }の端末が必要です。現在は{ $actual }です。
tui_too_small_for_two = 盤面を2つ並べるには、もっと大きな端末が必要です。
tui_pause = ポーズ
tui_score = スコア
tui_clears = 消去数
tui_legend_harm = 問題の箇所

## Imported matches

imports_title = 取り込んだ試合
imports_open = 取込済み
imports_match = { $first } 対 { $second }
imports_score = { $first }–{ $second }
imports_score_and_age = { $score } · { $age }
imports_match_help = 取り込んだ試合はランク外で、投稿もされません。バックアップには含まれます。
imports_choose = 試合を取り込む
imports_choose_help = TETR.IOで試合のリプレイをダウンロードし、その.ttrmファイルをここで選ぶか、ページにドロップします。複数でもかまいません。
imports_downloads = ダウンロードから取り込む
imports_downloads_help = TETR.IOで試合のリプレイをダウンロードしておくと、ダウンロードフォルダの.ttrmファイルをすべて取り込みます。ウィンドウへのドロップも使えます。
imports_path = ファイルやフォルダを指定
imports_path_help = .ttrmファイルか、それが入ったフォルダのパスを入力します。
imports_path_missing = パスが未入力です。
imports_none_in = { $folder }に.ttrmファイルはありません
imports_you = あなた
imports_analyse = 試合を解析
imports_analyse_help = コーチが全セットを双方について調べます。
imports_you_help = あなたの盤面と勝ち数を先に表示します。
imports_you_nobody = 該当なし
imports_you_question = あなたはどちらですか？
imports_you_text = 質問は今回だけです。あとで変えるには、試合のセット一覧の下にある「あなた」を使います。
imports_you_neither = 該当なし
imports_delete = この試合を削除
imports_delete_question = 試合を削除しますか？
imports_delete_text = { $game }をこの一覧から削除します。元のファイルはそのまま残ります。
imports_missing = その試合はもうありません
imports_heading = 第{ $round }セット · { $score } · { $time }
imports_inexact_name = { $name } (ずれあり)
imports_match_title = 試合
imports_match_about = { $game }、{ $score }。{ $about }
imports_next_round = セット
imports_practise = 練習
imports_round = 第{ $round }セット
imports_round_won = { $name }の勝ち { $time }
imports_kept = { $count }試合を取り込みました
imports_known = { $count }試合は取り込み済みです
imports_round_inexact = { $result }、ずれあり
imports_round_refused = 再生不可
imports_round_exact = 双方をキー入力から再現し、ファイルの集計値と一致しました。
imports_handling = { $name }の操作感を使う
imports_handling_help = DASやARRなどを自分の設定にコピーします。先に内容を確認できます。
imports_help = 「セット」で次のセットへ、「戻る」で一覧へ移ります。「練習」は、先に表示されているプレイヤーのこの場面を開きます。
hint_round = セット
hint_practise = 練習
help_key_round = 前/次のセット
figure_attack_per_minute = 火力/分
figure_attack_per_minute_short = APM
figure_sent = 送り
figure_received = 受け
carried_title = この操作感にしますか？
carried_summary = { $name }：DAS { $das } ms、ARR { $arr } ms、DASカット { $cut } ms、ソフトドロップ { $soft_drop }、誤設置防止 { $guard } ms。
carried_soft_drop = ソフトドロップは数え方が違うため、元の{ $factor }を同じ速さに換算しました。
carried_soft_drop_capped = そのソフトドロップは、即時を除くfourfallの最高速を超えています。
carried_das_cut = fourfallのDASカットは壁際だけでなく、回転やミノの出現のたびに働きます。
carried_prefer_soft_drop = 引き継げない設定：移動よりソフトドロップを優先。
carried_buffering = IRSとIHSは完全には引き継げません。fourfallでは1つの設定で、キーを押している間だけ両方が働きます。
carried_done = 操作感を変更しました。「設定」で調整できます。
ttrm_too_long = 上限の64 MiBを超えています
ttrm_cut_short = 途切れています。再ダウンロードしてください
ttrm_foreign = TETR.IOの試合ではありません
ttrm_solo = TETR.IOの1人用ゲーム (.ttr) です。開けるのは試合 (.ttrm) だけです
ttrm_older = TETR.IOの古い形式のため、開けません
ttrm_newer = TETR.IOの形式のバージョン{ $version }です。新しいfourfallが必要です
ttrm_malformed = { $line }行目の{ $column }文字目が壊れています
ttrm_no_rounds = セットがありません
ttrm_too_many_rounds = 上限の{ $most }セットを超えています
ttrm_kept_damaged = 使えない試合です：途切れたか書き換わっています
ttrm_refused_option = 第{ $round }セットは再生できません：オプション{ $name }の値{ $value }には未対応です
ttrm_refused_players = 第{ $round }セットは再生できません：2人ではなく{ $count }人の対戦です
ttrm_refused_events = 第{ $round }セットは再生できません：イベントが壊れています
ttrm_refused_length = 第{ $round }セットは再生できません：試合が上限の{ $hours }時間を超えます
ttrm_differs = { $name }の第{ $round }セットはファイルの記録と一致しません：{ $detail }
ttrm_differs_pieces = ミノ数{ $played }（記録は{ $stated }）
ttrm_differs_lines = ライン{ $played }（記録は{ $stated }）
ttrm_differs_attack = 火力{ $played }（記録は{ $stated }）
ttrm_differs_sent = 送り{ $played }段（記録は{ $stated }）
ttrm_differs_received = 受け{ $played }段（記録は{ $stated }）
ttrm_differs_board = 最後の盤面が違います

## Goals of the rated puzzles

coach_goal_dig = おじゃまを{ $count }段消しましょう。
coach_goal_height = 地形を{ $count }段まで下げて生き残りましょう。
coach_failure_perfect_clear_lost = 残りのミノではパフェを取れません。
coach_failure_too_little_dug = 掘れたのは{ $wanted }段中{ $count }段です。
coach_failure_too_high = 地形が{ $count }段あります。目標は{ $wanted }段以下です。

## Training

cannot_search = CPUとコーチを読み込めませんでした。接続を確認してください。
study_dealing = 準備中...
figure_opener = テンプレ
card_computer_pace = { $speed }ミノ/秒、火力{ $attack }/分
level_matched = 互角
level_matched_summary = あなたの勝敗に合わせて強さが変わります。
level_matched_player = 練習相手
option_computer_speed = 速さ
option_speed_usual = 標準
option_speed_value = { $speed }/秒
option_puzzle_theme = テーマ
option_dig_rows = 段数
card_rated = レートパズル
card_rated_summary = 探索で格付けした1,000問以上
card_rated_about = 各問の最初の挑戦でレートが変動します。問題のレートは人の成績ではなく、探索による推定値です。
card_rated_rating = レート{ $rating }
rated_first_try = { $goal }今回はレート対象です。
rated_missed = 不正解になります：レート{ $change }
rated_estimate = 約{ $rating }
rated_change = { $result }レート{ $change }。
daily_puzzle = デイリーパズル
daily_puzzle_solved = クリア
challenge_height = 高さ
challenge_progress = { $done }/{ $total }
challenge_hint = 枠の位置から始める解があります。
challenge_watching = 解答の一例です。
theme_any = 全部
theme_t_spin = Tスピン
theme_all_clear = パフェ
theme_dig = 掘り
theme_combo = REN
theme_survive = 生き残り
card_all_clears = パフェ
card_all_clears_summary = 実戦のミノ順で必ず解ける
card_all_clears_about = 最後の数手、または10手すべてで盤面を空にします。「連パフェ」ではパフェを次々につなぎます。
card_all_clears_best = { $count }連パフェ
all_clears_text = 4段以内で盤面を空にしましょう。必ず解けます。
all_clears_run_title = 連パフェ
all_clears_run = 連続
all_clears_in_a_row =
    { $count ->
        [1] パフェ！次も狙いましょう。
       *[other] { $count }連続パフェ！
    }
practice_all_clear = あと{ $count }手でパフェです。手順は「ヒント」で。
practice_all_clear_shown = 枠のとおりに置きましょう。パフェまであと{ $count }手です。
garbage_title = おじゃま
garbage_text = 4段ずつの攻撃がゲージにたまり、ラインを消すと相殺できます。穴バラ率は、1回の攻撃の中で穴がずれる確率です。
garbage_rate = 1分間の段数
garbage_messiness = 穴バラ率{ $percent }%
card_digging = 掘り練習
card_digging_summary = パーより少ない手数で
card_digging_about = 時間制限はありません。パーは同じミノとおじゃまでボットがかかる手数です。ベストになるのはヒントなしの初回だけです。
card_digging_best = ベスト{ $gap }
digging_text = できるだけ少ない手数で{ $rows }段掘りましょう。
digging_left = 残り
digging_par = パー
digging_next = 別のおじゃま
digging_under_par = { $pieces }手で完了：{ $count }アンダー！
digging_on_par = { $pieces }手で完了：ちょうどパー！
digging_over_par = { $pieces }手で完了：{ $count }オーバー。
card_openers = テンプレ
card_openers_summary = 開幕テンプレを身につける
card_openers_about = 実戦のミノ順で組みます。覚えるにつれて枠は薄くなり、間違えたものは早めに再出題されます。
card_openers_due = 復習{ $count }
openers_learn = 次を覚える
openers_review = 復習
openers_review_about = 復習を先に済ませてから、新しいものに進みます。次は{ $name }です。
openers_about = { $about }1巡目で組める確率は{ $one_side }%、左右反転込みで{ $either }%です。
openers_own_about = テト譜から追加したテンプレです。
openers_damaged = テト譜を読み取れません。
openers_new = NEW
openers_level = { $level }/{ $top }
openers_due = { $level }/{ $top } 復習
openers_in_days =
    { $days ->
        [1] { $level }/{ $top } 明日
       *[other] { $level }/{ $top } { $days }日後
    }
openers_add = テト譜を追加
openers_add_text = 1ページに1個ずつミノを置いたテト譜か、地形を灰色、新しいミノを色付きで描いたテト譜を貼り付けます。
openers_name = テンプレの名前
openers_name_text = 一覧の先頭に追加されます。
openers_name_missing = 名前が空です。
openers_full = 追加したテンプレが{ $count }個あります。先に1つ削除してください。
openers_delete = 「{ $name }」を削除
openers_this_bag = このミノ順
openers_no_bag = 最初の図は1巡では組めません。組めるミノ順をこちらで用意します。
openers_name_taken = 同じ名前のテンプレがすでにあります。
openers_delete_question = テンプレを削除しますか？
openers_delete_text = { $name }とその練習の進み具合が消えます。
openers_misses = ミス
openers_other = 別の形
openers_no_other = このミノ順で組めるテンプレはほかにありません
openers_also = このミノ順では{ $names }も組めます。
openers_list = { $first }、{ $second }
openers_list_more = { $names }ほか{ $count }個
openers_now_all_clear = 続けて、好きな手順でパフェを取りましょう。
openers_built = 完成！習熟度は{ $level }です。上がるほど枠は薄くなります。
openers_built_with_help = 完成。近いうちにまた出題します。
opener_miss_elsewhere = { $piece }の位置が違います。もう一度。
opener_miss_order = { $piece }はそこですが、まだ早いです。ホールドしましょう。
opener_miss_spin = Tは回し入れる必要があります。
opener_miss_all_clear = その手ではパフェを取れません。もう一度。
opener_error_pages = { $count }ページを超えています。
opener_error_no_pieces = ミノが置かれておらず、ミノの形になる色付きのマスもありません。
opener_error_unbuildable = どの順番でもその形には置けません。
opener_tki_name = 開幕TSD
opener_tki_about = 1巡目でTスピンダブルを打ちます。早めのIが必要です。
opener_perfect_clear_name = 開幕パフェ
opener_perfect_clear_about = 四角とくさび形を組み、2巡目で間を埋めてパフェを取ります。
opener_dt_cannon_name = DT砲
opener_dt_cannon_about = 2巡で組み、Tスピンダブルからトリプルへつなぎます。
opener_mko_name = MKO
opener_mko_about = Tをホールドし、2巡目で屋根を付けてTスピンダブルを打ちます。
opener_albatross_name = アルバトロス
opener_albatross_about = 空中でTスピンダブルを打ち、2巡目でトリプルを打ちます。
opener_hachispin_name = Hachispin
opener_hachispin_about = 1巡目でTスピンシングル、2巡目でトリプルを打ちます。
opener_single_double_name = SDPC
opener_single_double_about = Tスピンシングル、Tスピンダブルと続けて、パフェを取ります。
opener_grace_name = グレース
opener_grace_about = Tをホールドして幅6列の四角を組み、パフェを取ります。
opener_gamushiro_name = ガムシロ
opener_gamushiro_about = 2巡でTスピントリプルを打ちます。どの1巡目からでも組めます。
opener_mountain_name = 山岳積み2号
opener_mountain_about = 斜面の横でTスピントリプルを打ちます。どの1巡目からでも組めます。
opener_honey_cup_name = はちみつ砲
opener_honey_cup_about = Tスピントリプルのあとに、パフェを狙いやすい形が残ります。
opener_stray_cannon_name = 迷走砲
opener_stray_cannon_about = SかZを持ち越して、中央でTスピントリプルを打ちます。
opener_pancake_name = パンケーキ
opener_pancake_about = 1巡目をすべて使ってTスピントリプルを組みます。
opener_mr_t_spin_name = Mr. T-Spin
opener_mr_t_spin_about = 片側を高く積み、Tスピンシングルからトリプルへつなぎます。
opener_pelican_name = ペリカン
opener_pelican_about = 空中でTスピンダブルを打ち、2巡目でもう1回打ちます。
opener_ajanba_name = Ajanba
opener_ajanba_about = 低い地形のまま、2巡でTスピンダブルを2回打ちます。
opener_mechanical_name = メカニカル
opener_mechanical_about = 床でTスピンダブルを打ち、残った形の横でもう1回打ちます。

## The analysis of a game

verdict_book = 定石
verdict_best = 最善手
verdict_good = 好手
verdict_inaccuracy = 疑問手
verdict_mistake = 悪手
verdict_blunder = 大悪手
loss_rows = { $amount }段
loss_pieces = { $amount }手
loss_points = { $amount }点
moment_all_clear = パフェ
moment_all_clear_text = 盤面を空にしてパフェを取りました
moment_clear =
    { $clear ->
        [t_spin_double] Tスピンダブル
        [t_spin_triple] Tスピントリプル
       *[quad] クアッド
    }
moment_clear_text = { coach_part_clear }を決めました。コーチから見てもほぼ最善です
moment_clear_dug_text = { coach_part_clear }を決め、おじゃまを{ coach_part_count }段掘りました
moment_opener_text = 開幕テンプレを{ coach_part_count }手で組みました：{ $name }
suggestion_text =
    { $source ->
        [hold] ホールドして{ $piece }
       *[in_play] { $piece }
    }を{ $width ->
        [1] { $first }列目
       *[other] { $first }〜{ $last }列目
    }に{ $orientation ->
        [upright] 縦置き
        [flat] 横置き
       *[square] 設置
    }{ $payoff ->
        [all_clear] してパフェへ
        [now] して{ coach_part_other_clear }
        [later] 、その後{ coach_part_other_clear }
       *[none] { "" }
    }
habit_pauses = 手を止めない
habit_burned_lines = クアッドを狙う
habit_unspun_ts = Tはスピンに使う
habit_broken_back_to_backs = BtBをつなぐ
habit_stacking_over_gap = 下穴をふさがない
habit_covered_holes = すき間なく積む
habit_finesse = 入力を減らす
habit_part_times = { $count }回
habit_pauses_text = ふだんの1手よりずっと長く手が止まったことが{ habit_part_times }ありました。
habit_burned_lines_text = 地形が低くクアッドを組む余裕があるのに、{ $of }ライン中{ $count }ラインを削りました。
habit_unspun_ts_text = T{ $of }個のうち{ $count }個をスピンせずに置きました。
habit_broken_back_to_backs_text = もっと良い手があるのに、BtBを{ habit_part_times }切りました。
habit_stacking_over_gap_text = もっと良い置き場があるのに、次の下穴の上に{ habit_part_times }積みました。
habit_covered_holes_text = もっと良い置き場があるのに、すき間を{ habit_part_times }作りました。
habit_finesse_text = { $of }手中{ $count }手で、必要以上の入力をしました。
habit_with_loss = { $evidence }約{ $loss }の損です。
review_no_big_mistake = 大きなミスはありませんが、小さなミスが多めです。「解析」で癖を確認できます。

## The analysis screen

analysis_open = 解析
analysis_title = 解析
analysis_help = その時点で見えていた情報をもとに、コーチが全部の手を評価しました。グラフをたどる、より良い手順を再生する、自分の手を試すことができます。損失は推定値です。
analysis_round = 第{ $round }セット
analysis_working = 解析中...
analysis_won = { $time }で勝利
analysis_lost = { $time }で敗北
analysis_accurate = 精度{ $share }
analysis_turned = 分かれ目は{ $time }
analysis_percent = { $share }%
analysis_tab_game = ゲーム
analysis_tab_figures = 数値
analysis_tab_habits = 癖
analysis_tab_match = 試合
analysis_rounds = セット
analysis_round_ended =
    { $result ->
        [won] 勝ち：相手が{ $downfall }
       *[lost] 負け：{ $downfall }
    }
analysis_round_detail = { $time }、精度{ $accuracy }
analysis_round_detail_turned = { $time }、精度{ $accuracy }、分かれ目は{ $turned }
analysis_ended_it = { $name }の敗因
downfall_buried = 10秒で{ $rows }段受けて窒息
downfall_own_stack = おじゃまが少ないまま自滅
downfall_no_top_out = 退出、または競り負け
analysis_chance = 勝率
analysis_accuracy_graph = 精度
analysis_bars = 送った段数と受けた段数
analysis_moments = 注目場面
analysis_no_moments = 特にありません。
analysis_accuracy = 精度
analysis_attack_per_piece = 火力/ミノ
analysis_burned = 削ったライン
analysis_spun_ts = スピンしたT
analysis_dug = 掘った段数
analysis_inaccuracies = 疑問手
analysis_mistakes = 悪手
analysis_blunders = 大悪手
analysis_place = { $number }/{ $of }手目
analysis_verdict = { $verdict }、{ $loss }の損
analysis_gain = +{ $loss }
analysis_less = −{ $loss }
analysis_now = 現在
analysis_rival = 相手
analysis_previous_moment = 前の場面
analysis_previous_piece = 前の手
analysis_next_piece = 次の手
analysis_next_moment = 次の場面
analysis_retry = 悪手をやり直す
analysis_try = 手を試す
analysis_no_mistakes = やり直す悪手は見つかっていません。
analysis_this_game = 今回
analysis_recent_games = 直近4週間の{ $count }ゲーム
analysis_no_habits = 今回、大きな損になった癖はありません。
analysis_drill_finesse = 最適化を練習
analysis_drill_digging = 掘りを練習
analysis_drill_spins = Tスピンを練習
analysis_drill_stacking = 積みを練習
hint_piece_by_piece = 1手
hint_moment = 場面
hint_line = 手順を再生
help_key_piece_by_piece = 前/次の手
help_key_moment = 前/次の場面
help_key_line = 次の手順を再生
retry_text = 最善だと思う位置にこのミノを置きましょう。コーチが評価します。
retry_text_with_garbage = おじゃまが{ $rows }段来ています。最善だと思う位置にこのミノを置きましょう。
retry_place = { $number }/{ $of }
retry_best = コーチの最善手に並ぶ手です。
retry_good = 好手です。
retry_next = 次の悪手
missed_title = 逃したチャンス
missed_text = { $goal }あなたの実戦に現れた場面です。
missed_none = まだなし
missed_later = { $count }問待機中
missed_due = 復習{ $count }
missed_done = 完了
missed_none_text = 見送った大技をコーチが見つけると、ここにパズルとして出題されます。

## The journey's map, and Today

journey_title = 冒険
journey_start = 冒険を始める
journey_heading = 冒険 · 第{ $chapter }章/全{ $chapters }章
journey_stars = { $won } / { $all }
journey_reward = 星{ $stars }個で新スキン
journey_help = 各ステージでコツを1つ学び、星を3つまで取れます。クリアすると先へ進め、苦手なステージは1つ飛ばせます。星は挑戦をまたいでたまり、ブロックのスキンを開放します。
home_journey =
    { $days ->
        [0] 冒険 星{ $stars }/144
       *[other] 冒険 連続{ $days }日目
    }
hint_stage = 面
hint_chapter = 章
stage_number = 第{ $number }面
stage_closed = 先に{ $stage }をクリア
stage_closed_text = このステージは未開放です。次は「{ $stage }」です。
stage_help = { $hint }星の条件：{ $first }、{ $second }、{ $third }。
stage_won = お見事！
stage_missed = 残念！
stage_stars = 星{ $count }/3
stage_best_stars = ここでのベストは星{ $count }/3です
stage_continue = 次へ
stage_to_map = 地図
stage_spoken = { $title }、星3個中{ $count }個
star_spoken_won = { $goal }：達成
star_took_pieces = 今回{ $count }手
star_took_time = 今回{ $time }
star_needs_win = クリアが必要
star_new = NEW
star_won_before = 獲得済み
skin_opened = スキン「{ $skin }」が開放されました。「設定」の「表示」で選べます。
today_title = 今日
today_with_streak =
    { $days ->
        [0] 今日
        [1] 今日 · 1日目
       *[other] 今日 · { $days }日連続
    }
today_server_game = サーバーのデイリー
today_puzzle_waits = パズルがまだ残っています
today_all_done = すべて完了。また明日！
today_text = 今日のデイリー：{ $game }。ゲームもパズルも全員共通です。どちらかを遊べば連続日数が続き、1日だけなら休んでも途切れません。
today_game = デイリーを遊ぶ
today_game_done = デイリー：プレイ済み
today_puzzle = デイリーパズルを解く
today_puzzle_done = デイリーパズル：クリア
today_offline = 接続せずに遊ぶ

## Calm results

calm_praise = 良かった点
calm_tip = 次に試すこと
praise_all_clears = 盤面を{ $count }回空にしました
praise_spins = スピンで{ $count }回消しました
praise_quads = 4ライン同時消しを{ $count }回決めました
praise_chain = { $count }連鎖を起こしました
praise_combo = { $count }手連続でラインを消しました
praise_level = レベル{ $level }に到達しました
praise_dug = 灰色の段を{ $count }段掘りました
praise_lines = { $count }ライン消しました
praise_pieces = ミノを{ $count }個置きました
tip_fill_rows = 壁から壁までミノを敷き詰めましょう。穴がなくなった段は消えます。
tip_holes = 落とす前に、ミノの下にすき間ができない場所を探しましょう。
tip_gap = 一番上の灰色の段の穴は、次のミノで埋められるように空けておきましょう。
tip_quads = 端の1列を空けて積み、長いミノを入れましょう。4ライン同時消しが一番の高得点です。
tip_spins = 屋根の下にT字の穴を作り、Tを回し入れましょう。同じライン数の通常消しより高得点です。
tip_look_ahead = ミノが落ちている間にネクストを見て、置き場を決めておきましょう。
tip_presses = 左右を長押しするとミノが壁まで滑ります。連打するより速く動かせます。
tip_at_once = 細い穴を1つ残して積み、最後にそこを埋めましょう。何ラインもまとめて消えます。
tip_few_pieces = 穴をふさぐと余計な手数がかかります。あわてず、ふさがないように置きましょう。
tip_all_clear = 最後のミノで全部消えるように、低く平らに積みましょう。
tip_combo = 細い穴の横に高く積み、1手ごとに1ラインずつ消しましょう。
tip_chain = 穴の上にブロックを載せておきましょう。下のラインが消えると、落ちて穴が埋まります。
tip_flat = どのミノにも置き場があるように、地形は低く、ほぼ平らに保ちましょう。
tip_well_played = 大きなミスはありません。次はもう少し速くしてみましょう。

## Terms, each with what it means

terms_title = 用語集
terms_open = 用語を調べる
terms_explain = { $term }とは
term_hold = HOLD
term_hold_meaning = ミノを1個取っておける場所です。もう一度ホールドすると入れ替わります。使えるのは1手に1回です。
term_next = NEXT
term_next_meaning = ネクスト。このあとに来るミノとその順番です。
term_ghost = ゴースト
term_ghost_meaning = ミノが落ちる位置を示す、薄い影のことです。
term_drops = ソフト/ハードドロップ
term_drops_meaning = ソフトドロップ（ソフドロ）はミノを速く下ろします。ハードドロップは一瞬で底まで落として固定します。
term_lines = ライン
term_lines_meaning = 穴なくそろった段は消え、1ラインと数えます。1、2、3ラインの同時消しをシングル、ダブル、トリプルと呼びます。
term_level = レベル
term_level_meaning = ラインを消すと上がります。ミノが速くなり、得点も増えます。
term_quad = クアッド
term_quad_meaning = 立てたIミノで4ラインを同時に消すことです。1ラインずつ4回消すよりずっと高得点です。
term_spin = Tスピン
term_spin_meaning = 落とすだけでは入らない穴にTを回し入れることです。得点も火力も高くなります。ミニはその弱い版です。
term_combo = REN
term_combo_meaning = 1手ごとに続けてラインを消すこと（コンボ）です。2回続けて消すと1 RENです。
term_back_to_back = BtB
term_back_to_back_meaning = Back-to-Back。通常消しをはさまずにクアッドやスピンを続けることで、1回ごとの価値が上がります。
term_all_clear = パフェ
term_all_clear_meaning = パーフェクトクリア。盤面を空にすることです。
term_chain = 連鎖
term_chain_meaning = カスケードでは、消去後に落ちた石でさらに段がそろうことがあります。続けて消えるたびに連鎖が増えます。
term_garbage = おじゃま
term_garbage_meaning = 床からせり上がる灰色の段で、穴（下穴）が1つずつあります。これを消すことを「掘り」と呼びます。届く予定の量は盤面の横のゲージに出ます。
term_attack = 火力
term_attack_meaning = ラインを消して相手に送るおじゃまの段数です。自分に届く予定のおじゃまがあれば、先に相殺します。
term_attack_rate = 火力/分
term_attack_rate_meaning = 1分間に出す火力のことで、APMとも呼びます。
term_surge = サージ
term_surge_meaning = リーグではBtBを長く続けると火力がたまり、次の通常消しでまとめて送られます。
term_top_out = 窒息
term_top_out_meaning = 地形が盤面の一番上まで届いて負けることです。
term_speed = ミノ/秒
term_speed_meaning = 1秒間に置くミノの数で、PPSとも呼びます。
term_keys = 入力/ミノ
term_keys_meaning = ミノ1個あたりにキーを押す平均の回数です。少ないほど速く置けます。
term_finesse = 最適化
term_finesse_meaning = ミノを最少の入力で置くことです。それより多く入力するとミスになります。割合は、最少で置けたミノの比率です。
term_pace = ベスト比
term_pace_meaning = 今の時点で、自己ベストよりどれだけ先行しているか、遅れているかです。
term_quad_rate = クアッド率
term_quad_rate_meaning = 消したラインのうち、クアッドで消した割合です。
term_drought = I待ち
term_drought_meaning = 最後のIのあとに来たミノの数です。
term_grade = 段位
term_grade_meaning = 段位モードでの、スコアに応じたランクです。9から1へ、さらにS1からS9へ上がります。
term_hole = すき間
term_hole_meaning = 上をブロックでふさがれた空きマスです。上を取り除くまで、その段は消せません。
term_well = 盤面
term_well_meaning = ミノを積む場所全体のことです。クアッドのために空けておく1列は「縦穴」と呼びます。
term_burn = 削り
term_burn_meaning = クアッドやスピンに使えたはずのラインを小さく消すことです。
term_opener = テンプレ
term_opener_meaning = 開幕テンプレ。大技につながる、序盤の決まった積み方です。
term_accuracy = 精度
term_accuracy_meaning = コーチの最善手にどれだけ近く置けたかを0〜100で表します。
term_verdicts = 悪手、大悪手
term_verdicts_meaning = コーチの手と比べた損が小さい順に、疑問手、悪手、大悪手と呼びます。定石は開幕テンプレどおりの手です。
term_chance = 勝率
term_chance_meaning = 双方の地形、届く予定のおじゃま、ここまでの火力から求めた推定値です。
term_bag = 7種一巡
term_bag_meaning = 7種のミノが1個ずつ、7個1組で配られる方式です。どのミノも長く待たされません。
term_kick = 壁蹴り
term_kick_meaning = 回転する余地がないとき、ミノを近くの回せる位置へずらす仕組みです。SRSとSRS+は、そのずらし方の規則です。
term_das = DASとARR
term_das_meaning = DASは左右を押してからミノが滑り出すまでの時間、ARRはそのあと1列動くごとの時間です。
term_fumen = テト譜
term_fumen_meaning = 盤面を1行の文字列にしたもので、局面の共有に使われます。
term_streak = 連続日数
term_streak_meaning = デイリーを遊ぶか、デイリーパズルを解いた日数です。1日休んでも続きますが、2日続けて休むと途切れます。

## Trends

trends_title = 傾向
trends_help = 各数値は、その前の10ゲームと直近10ゲームの平均を順に示します（解析済みのみ）。ゲームは、結果画面にとどまるか解析を開くと解析されます。
trends_measure = 指標
trends_mean = 10回平均
trends_rivals = 対戦相手
trends_no_rivals = 相手ごとのセットの勝敗がここに集計されます。
hint_trends = 傾向
hint_measure = 指標
