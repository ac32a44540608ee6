### Simplified Chinese. Translated by a language model; no native speaker has checked it.

# Sources opened: lang_zh.lua and dict_zh.lua in 26F-Studio/Techmino, and, for the openers' names, a Chinese glossary on GitHub that links to tetris.huijiwiki.com.
#
# piece = 方块 (counted in 块)
# well = 场地 (the field), 井 (the open column)
# stack = 堆叠
# hold = 暂存
# next, previews = 预览
# ghost = 影子
# outline = 轮廓
# hard drop, soft drop = 硬降, 软降
# kick = 踢墙
# single, double, triple, quad = 消一, 消二, 消三, 消四
# T-spin, mini = T 旋, 迷你
# spin (of any piece) = 旋消
# slot, roof = T 坑, 屋檐
# all clear, perfect clear = 全消
# combo = 连击
# chain = 连锁
# back-to-back = B2B
# surge = 蓄力
# garbage = 垃圾行
# cancel = 抵消
# dig = 挖掘
# gap, hole = 缺口, 空洞
# burn = 烧行
# top out = 触顶
# finesse = 极简操作
# handling = 手感
# opener = 定式
# bag = 包
# level, grade, rating = 等级, 段位, 等级分
# game, round, match = 局 or 对局, 回合, 比赛
# versus, race, Sprint = 对战, 竞赛, 竞速
# replay, review, analysis = 回放, 复盘, 分析
# inaccuracy, mistake, blunder = 欠佳, 失误, 严重失误
# puzzle = 谜题
# rule sheet = 规则表
# a player's name = 昵称

language_name = 简体中文

## The language

thousands_separator = ,
setting_language = 语言
setting_language_help = 译文由语言模型生成，未经母语人士校对。
value_language_system = 跟随系统
cannot_load_language = 无法加载语言。请检查网络连接，游戏会继续重试。

## The browser's page, before the game runs

page_needs_simd = fourfall 需要支持 SIMD 的 WebAssembly，2023 年起的浏览器都已支持。
page_needs_web_gl = fourfall 需要 WebGL，但此浏览器不支持或已将其关闭。
page_not_loaded = 无法加载 fourfall：{ $cause }。请检查网络连接，然后刷新。
page_fault = fourfall 出错了。刷新页面即可继续游戏。
page_loading = 加载中
page_text_field = 输入文字

## What commands print, if they are given --language. Their English must not change.

command_review_totals = 块数 { $pieces }，消四 { $quads }，失误 { $mistakes }，极简 { $finesse }
command_analysis_totals = 准确度 { $accuracy }%，块数 { $pieces }，欠佳 { $inaccuracies }，失误 { $mistakes }，严重失误 { $blunders }
command_piece = 第 { $piece } 块
command_loss = { $text }（损失 { $loss }）
command_habit = { $title }。{ $text }
command_round = 第 { $round } 回合，{ $player }
command_round_inexact = 第 { $round } 回合，{ $player }（有偏差）
command_no_games = 还没有已完成的对局。
command_exported = 已导出设置和 { $digits } 局游戏
command_imported_settings = { $games }；你的设置有 { $count } 项已更改
command_match_imported = 已导入：{ $first } 对 { $second }，{ $wins }–{ $losses }
command_match_known = 已存在：{ $first } 对 { $second }，{ $wins }–{ $losses }
command_submitted = { $name } 的成绩（编号 { $entry }）已登上排行榜 { $board }
command_submitted_ranked = { $name } 的成绩（编号 { $entry }）已登上排行榜 { $board }，第 { $rank } 名
command_solvable = { $percent }%（{ $solvable }/{ $of }）
command_solvable_at = { $percent }%（{ $solvable }/{ $of }），--height { $height }
command_solution = 解法 { $number }：{ $fumen }
command_more_solutions = 还有更多解法，可用 --solutions N 输出。

## Times and dates

time_seconds = { $seconds } 秒
time_days = { $days } 天 { $rest }
age_unknown = 无日期
age_now = 刚刚
age_minutes = { $minutes } 分钟前
age_hours = { $hours } 小时前
age_days = { $days } 天前

## Buttons that several screens have

button_back = 返回
button_close = 关闭
button_cancel = 取消
button_yes = 是
button_no = 否
button_menu = 菜单
button_play = 开始
button_open = 打开
button_create = 创建
button_join = 加入
button_watch = 观看
button_spectate = 观战
button_use = 使用
button_paste = 粘贴
button_export = 导出
button_watch_replay = 观看回放
button_picture = 图片
button_save_picture = 保存图片
button_rematch = 再战
button_next_round = 下一回合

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
pad_stick_up = 摇杆上
pad_stick_down = 摇杆下
pad_stick_left = 摇杆左
pad_stick_right = 摇杆右
pad_south = 南键
pad_east = 东键
pad_west = 西键
pad_north = 北键
pad_left_bumper = LB
pad_right_bumper = RB
pad_left_trigger = LT
pad_right_trigger = RT
pad_select = Select
pad_start = Start
gamepad_connected = 手柄已连接
mouse_play_started = 鼠标操作：左键落块，滚轮旋转，右键暂存

## What keys can be bound to

control_left = 左移
control_right = 右移
control_move = 移动
control_soft_drop = 软降
control_soft_drop_to_rest = 软降到底
control_hard_drop = 硬降
control_clockwise = 顺时针转
control_counter_clockwise = 逆时针转
control_turn = 旋转
control_half_turn = 转 180 度
control_hold = 暂存
control_pause = 暂停
control_restart = 重开
control_quit = 退出
control_undo = 撤销
control_hint = 提示
control_redo = 重做
control_edit = 编辑场地
control_help = 帮助
control_ghost = 影子
control_stripes = 条纹
control_grid = 网格
control_colour = 颜色
control_music = 音乐
control_effects = 音效
switched_on = { $setting }：开
switched_off = { $setting }：关

## Touch

gesture_drag_sideways = 左右拖动
gesture_drag_down = 向下拖动
gesture_flick_down = 快速下滑
gesture_tap = 点按
gesture_tap_right = 点按右侧
gesture_tap_left = 点按左侧
gesture_two_fingers = 双指点按
gesture_swipe_up = 上滑
touch_button_hold = 暂存
touch_button_drop = 硬降

## The strip under a screen. Each follows a key, as in "Enter play".

hint_add = 添加
hint_back = 返回
hint_cancel = 取消
hint_change = 更改
hint_choose = 选择
hint_colour = 颜色
hint_continue = 继续
hint_create = 创建
hint_difficulty = 难度
hint_done = 完成
hint_drop = 硬降
hint_extras = 更多
hint_fill = 填充或擦除
hint_game = 模式
hint_garbage = 垃圾行
hint_grid = 网格
hint_help = 帮助
hint_hold = 暂存
hint_join = 加入
hint_leave = 离开
hint_level = 等级
hint_lines = 行数
hint_mode = 模式
hint_move = 移动
hint_open = 打开
hint_page = 翻页
hint_pause = 暂停
hint_play = 开始
hint_play_replay = 播放
hint_remark = 点评
hint_remove = 移除
hint_rounds = 回合
hint_section = 分类
hint_set = 确定
hint_soft_drop = 软降
hint_stop = 停止
hint_turn = 旋转
hint_type = 输入
hint_watch = 观看

## Help

help_title = 帮助：{ $subject }
help_title_mode = 玩法：{ $mode }
help_about = { $summary }。{ $about }
help_about_for_two = { $summary }。{ $about }每对按键中，前一个属于玩家 1。
help_no_releases = 此终端不报告按键松开，长按时会按终端自己的重复速度移动。Shift+← 和 Shift+→ 可直接移到墙边。
help_key_choose = 选择
help_key_mode = 模式
help_key_page = 翻页
help_key_remark = 点评
help_key_quit_by_pause = 先暂停，再退出
help_key_jump = 后退、前进十秒
help_key_tenth = 跳到十分之几
help_key_ends = 跳到开头、结尾

## The home screen

section_play = 常规
section_classics = 经典
section_variants = 变体
section_versus = 对战
section_train = 训练
section_online = 联机
home_strip_classics = 五款经典
home_strip_extras = 附加规则，算作自定义游戏
home_strip_options = 选项
home_lesson = 第一次玩？一分钟上手
home_invitation = 加入房间 { $code }
home_continue = 继续：{ $mode } { $time }
home_continue_with_others = 继续：{ $mode } { $time }（+{ $others }）
exit_question = 退出 fourfall？
exit_unsaved = 还有对局没保存，退出就会丢失。只要不退出，fourfall 会一直尝试保存。你也可以在「设置」中备份。
for_two_question = 只有一人能操作，仍要开始？
for_two_text = 触屏只能操作玩家 1 的方块。玩家 2 需要键盘或手柄。
unfinished_title = 未完成的对局
unfinished_game = { $game } { $time }
unfinished_score = { $wins }–{ $losses }
unfinished_friend = { $game }，双人，{ $score }
unfinished_program = { $game }，对阵程序，{ $score }
unfinished_computer = { $game }，对阵{ $level }，{ $score }
unfinished_help = 对局恢复后处于暂停状态。不想要了，就退出并选择「放弃」。
unfinished_none = 它们都已在其他标签页或窗口中继续。
card_no_record = 暂无记录
card_level_beaten = 已胜{ $level }
card_puzzles_solved = 已解 { $solved }/{ $all }
card_shelf = 我的模式
card_shelf_summary = 你做的，和朋友分享的
card_shelf_about = 每个模式单独记录最佳成绩，都能用来竞赛、对战或分享。
card_shelf_count = { $count } 个模式
card_editor = 新建模式
card_editor_summary = 规则随你定
card_editor_about = 场地、方块、速度、垃圾行、目标都能改，边改边看效果。
card_computer = 电脑
card_computer_summary = 从新手到机器
card_computer_about = 消行会向对方送去垃圾行，坚持到最后者获胜。电脑看到的和你一样，也得一下下按键。
card_friend = 朋友
card_friend_summary = 两人同屏对战
card_friend_about = 共用键盘，或者接上手柄。两人各有自己的键位和手感。
card_race = 竞赛
card_race_summary = 同一款经典，同一个种子
card_race_about = 你和朋友拿到相同的方块，互不攻击，成绩好的获胜。
card_program = 程序
card_program_summary = 本机上的任意机器人
card_program_about = 与支持 Tetris Bot Protocol 的程序对战。
card_puzzles = 谜题
card_puzzles_summary = 从第一次踢墙到全消
card_puzzles_about = 一个局面、几个方块、一个目标。每题都有提示和解法演示。
card_practice = 练习
card_practice_summary = 没有重力，无限撤销
card_practice_about = 可以看提示、指定方块、绘制场地或粘贴 Fumen。这里不计排名。
card_drill = 极简操作
card_drill_summary = 每个落点都用最少的按键
card_drill_about = 同一个目标会反复出现，直到你不再多按。长按到墙边只算一次按键。
card_lesson = 教程
card_lesson_summary = 一分钟学会操作
card_lesson_about = 移动、旋转、落块、暂存，一样一样来，不用着急。
card_new_room = 新建房间
card_new_room_summary = 最多 16 人联机
card_new_room_about = 分享房间码或链接。窗口版、终端版和网页版的玩家可以同场游戏。
card_join_room = 加入
card_join_room_summary = 用朋友的房间码或链接
card_join_room_about = 如果回合已开始，你从下一回合参加；如果座位已满，就先观战。
card_daily = 每日一局
card_daily_summary = 所有人用同一个种子
card_daily_about = 每天 UTC 零点更换，有单独的排行榜。
card_leaderboards = 排行榜
card_leaderboards_summary = 每一局都经过验证
card_leaderboards_about = 服务器会亲自重放每个回放，你也可以随意观看。
card_open_rooms = 公开房间
card_open_rooms_summary = 在此服务器上找人玩
card_open_rooms_about = 房主向所有人公开的房间。
card_crowd = 混战
card_crowd_summary = 你和最多 15 个机器人
card_crowd_about = 不用服务器也能玩大房间。坚持到最后，或者改成团队战、竞赛。
card_watch_room = 观战
card_watch_room_summary = 旁观一个房间
card_watch_room_about = 不占座位，实时观看各人的场地。

## What help says of each mode. A mode with no message here gets the standard one.

mode_standard_about = 填满一行即可消除，一次消四行叫消四。连续打出消四或 T 旋，得分多一半。
mode_sprint_about = 填满一行即可消除。只比用时，所以要堆得又低又平，尽量少按键。
mode_dig_about = 填上灰色行的缺口即可消除，注意别盖住下一个缺口。只比用时。
mode_pentomino_about = 填满一行即可消除。连续打出消四或消五，得分多一半。没有旋消。
mode_zen_about = 你不落块，方块就一直等着；场地堆满会自动清空。想结束并保存这一局，就退出并选择「结束本局」。
mode_versus_about = 一次消两行以上就能攻击对手，消四、T 旋和连击最有力。场地旁的警示条显示即将到来的垃圾行，你的攻击会先抵消它们。
mode_league_about = 所有方块都能旋消，连击会让攻击倍增。连续的旋消和消四会在场地旁蓄力，下一次普通消行时一并打出。
mode_four_wide_about = 两分钟比得分。每一块都消一行，每次留下三格，连击就不会断。
mode_invisible_about = 消除 40 行。方块锁定一秒后就会隐去，也没有影子，要记住自己堆的形状。
mode_big_about = 在只有五大格宽的场地里消除 40 行。方块一次移动两列，两小行算一行。
mode_survival_about = 每四秒升起一行，而且越来越快。只比你能坚持多久。
mode_backfire_about = 三分钟比得分。消行打出的攻击都会回到你自己身上，除非用下一次攻击抵消。
mode_spins_only_about = 把方块转进动弹不得的位置来消行。用其他方式消行，游戏就会结束。
mode_cascade_about = 每个方块都是一整块石头。消行会切开石头，剩下的部分一直落到底，可能再填满别的行。
mode_arcade_about = 撞到墙或堆叠扣一分，每 500 分加速一次。高手会关掉网格。
mode_pastel_about = 速度从头到尾不变。方块不会踢墙，要留出旋转的空间。
mode_minimal_about = 没有暂存，也没有旋消。连续消四时，每一次都多得一半分，第一次也算。
mode_mono_about = 场地较矮，每行一分。方块只能朝一个方向转。
mode_retro_about = 没有暂存、硬降、踢墙和锁定延迟。自动移动沿用原主机的设定，不用你的手感设置。
mode_grade_about = 目标是 999 级。每逢 x99 级，必须消行才能突破。自动移动沿用原街机的设定，不用你的手感设置。

## A card's options

option_start_level = 起始等级
option_garbage = 垃圾行数
option_lines = 行数
option_previews = 预览
option_hold = 暂存
option_bag = 7-bag
option_standard_scores = 标准计分
option_wall_kicks = 踢墙
option_computer_level = 等级
option_bots = 机器人
option_first_to = 获胜回合数
option_race_mode = 模式
option_match_rules = 规则
extra_keys = 键位
extra_keys_value = 双人
extra_program = 命令
extra_server = 服务器
extra_name = 昵称
extra_not_set = 未设置

## Before a classic

title_press = 按任意键
title_tap = 点按开始
start_button = 开始
start_text = 按 + 和 − 选等级，按 S 或 Esc 开始。

## In play

title_custom = { $title }（自定义）
title_daily = 每日{ $title }
title_unranked = { $title }（不排名）
title_replay = { $title }回放
figure_score = 得分
figure_level = 等级
figure_lines = 行数
figure_lines_left = 剩余行数
figure_garbage_left = 剩余垃圾行
figure_left_short = 剩余
figure_time = 时间
figure_time_left = 剩余时间
figure_grade = 段位
figure_next_grade = { $score } 升 { $grade }
figure_pieces = 块数
figure_pieces_per_second = 每秒块数
figure_pieces_per_second_short = PPS
figure_keys_per_piece = 每块按键
figure_attack = 攻击
figure_attack_short = 攻击
figure_quad_rate = 消四率
figure_drought = I 块干旱
figure_worst_drought = 最长干旱
figure_worst_drought_short = 干旱
figure_best_chain = 最高连锁
figure_best_combo = 最高连击
figure_surge = 蓄力
figure_next_row = 下一行
figure_garbage = 垃圾行
figure_spins = 旋消
figure_combo = 连击
figure_all_clears = 全消
figure_time_to_last = 还需坚持
figure_pieces_left = 剩余块数
figure_of_goal = { $done }/{ $total }
figure_finesse = 极简
finesse_faults = 多按 { $count } 次
pace_gap = 比最佳 { $gap }
corner_exit = 退出
corner_music = 音乐
corner_music_off = 音乐关
corner_sound = 音效
corner_sound_off = 音效关
corner_pause = 暂停
callout_single = 消一
callout_double = 消二
callout_triple = 消三
callout_quad = 消四
callout_quint = 消五
callout_lines = 消 { $lines } 行
callout_t_spin = T 旋
callout_mini_t_spin = 迷你 T 旋
callout_mini = 迷你
callout_piece_spin = { $piece } 旋
callout_surge = 蓄力 { $rows } 行
callout_surge_short = 蓄力 { $rows }
callout_fresh_well = 场地已清空
callout_back_to_back = B2B ×{ $count }
callout_back_to_back_short = B2B×{ $count }
callout_combo = 连击 ×{ $count }
callout_combo_short = 连击×{ $count }
callout_chain = 连锁 ×{ $count }
callout_chain_short = 连锁×{ $count }
callout_level = 等级 { $level }
callout_all_clear = 全消
callout_points = +{ $points }
scenery_first_light = 晨曦
scenery_deep_woods = 密林
scenery_open_sea = 远海
scenery_dunes = 沙丘
scenery_night_city = 夜之城
scenery_snowfall = 落雪
scenery_lanterns = 灯笼
scenery_embers = 余烬
scenery_northern_lights = 极光
scenery_orbit = 太空

## Pausing and leaving

pause_title = 已暂停
pause_resume = 继续
pause_continued = 对局还是你离开时的样子。
pause_match_continued = 比赛还是你离开时的样子。
pause_needs_program = 你的对手是一个程序，但你还没输入启动它的命令。
pause_type_program = 输入命令
pause_program_in_browser = 你的对手是一个程序，浏览器无法运行它。这场比赛可以在桌面版继续。
pause_undo_restart = 撤销重开
play_key_cannot_discard = 游戏按键不能选这一项，请用 Tab 和 Enter。
restart_undo_by_key = 按 { $key } 可找回上一局。
restart_undo_by_pause = 暂停后可找回上一局。
interrupted_stall = 游戏卡顿，已自动暂停。
interrupted_focus_lost = 游戏失去键盘焦点，已自动暂停。
interrupted_window_hidden = 窗口被隐藏，游戏已自动暂停。
interrupted_terminal_too_small = 终端太小，游戏已自动暂停。
interrupted_suspended = 游戏被挂起，已自动暂停。
interrupted_graphics_lost = 浏览器中断了画面，游戏已自动暂停。
interrupted_gamepad_unplugged = 手柄已断开。
interrupted_file_chosen = 选择文件时，游戏已自动暂停。
interrupted_pasted = 你粘贴了文字，游戏已自动暂停。
restart_question = 重新开始？
restart_consequence = 这一局将被放弃。
quit_game_question = 退出这一局？
quit_game_kept = 以后可以接着玩。
quit_game_not_kept = 这一局不会保留。
quit_game_unsaved = 这一局还没能保存。保存成功之前，关闭 fourfall 就无法再继续。
quit_game_finish = 结束本局
quit_game_give_up = 放弃
quit_practice_question = 离开这个局面？
quit_match_question = 离开这场比赛？
game_taken_by_another_tab = 那一局已在另一个标签页中继续。
cannot_save_game = 暂时无法保存这一局：{ $cause }
cannot_save_file = 无法保存 { $file }：{ $cause }

## Results

results_heading = { $title } · { $detail }
ending_rival_beaten = 你赢了
ending_rival_won = 对手赢了
ending_finished = 完成
ending_time_up = 时间到
ending_out_of_time = 超时
ending_out_of_pieces = 方块用尽
ending_out_of_lines = 行数用尽
ending_no_spin = 不是旋消
result_missed = 未达成目标
clears_spins = 旋消
ending_game_over = 游戏结束
headline_lines_left = 还差 { $lines } 行
headline_garbage_left = 还剩 { $rows } 行垃圾
headline_attack = 攻击 { $rows } 行
compared_first = 首个成绩
compared_unranked = 不排名
compared_new_best = 刷新最佳
compared_best = 最佳 { $result }
compared_with_gap = { $standing }  { $gap }
compared_replay = 回放
clears_singles = 消一
clears_doubles = 消二
clears_triples = 消三
clears_quads = 消四
clears_quints = 消五
clears_t_spins = T 旋
clears_all_clears = 全消
plot_lines = 行数曲线
plot_score = 得分曲线
plot_this_game = 本局
plot_previous_best = 此前最佳
results_play_again = 再来一局
replay_results = 成绩
results_new_game_question = 开始新的一局？
review_title = 复盘
review_piece = 第 { $number } 块
review_help = 这里列出损失最大的几步，旁边是更好的放法。「分析」会讲解整局。

## Replays

replay_title = 回放
replay_help = 「上块」和「下块」逐块查看，进度条可跳到任意时刻。
replay_play = 播放
replay_pause = 暂停
replay_previous = 上块
replay_next = 下块
replay_slow = 减速
replay_fast = 加速
replay_next_player = 玩家
hint_player = 玩家
replay_group_help = 本回合的所有场地同步播放。任选一个即可放大观看和分析。
replay_group_damaged = 回放中其他玩家的部分已损坏，只能显示一个场地
replay_swap = 换边
replay_take_over = 从这里接手
replay_fumen = Fumen
hint_previous = 上块
hint_next = 下块
hint_slow = 减速
hint_fast = 加速
hint_swap = 换边
hint_take_over = 从这里接手
hint_results = 成绩
hint_analyse = 分析
hint_fumen = Fumen
hint_export = 导出
replay_cannot_take_over = 游戏到这里已经结束，退回一块才能接手。

## Clips and pictures

clip_title = 剪辑
clip_heading = 剪辑 { $times }
clip_times = { $from }–{ $to }
clip_help = 调整起点和终点，或点按进度条来移动较近的一端。GIF 保存这一段，最长 { $minutes } 分钟。PNG 保存当前画面，在对局结尾则保存成绩。
clip_start_earlier = 起点 −
clip_start_later = 起点 +
clip_end_earlier = 终点 −
clip_end_later = 终点 +
clip_preview = 预览
clip_save_gif = 保存 GIF
hint_clip = 剪辑
hint_start_earlier = 起点−
hint_start_later = 起点+
hint_end_earlier = 终点−
hint_end_later = 终点+
hint_preview = 预览
hint_save_gif = 存 GIF
hint_picture = 图片
clip_saving_title = 保存中
clip_saving_progress = 已绘制 { $percent }%
clip_round_title = { $first } vs { $second } · 第 { $round } 回合

## Records and leaderboards

category_lines = { $mode } { $lines } 行
category_rows = { $mode } { $rows } 行
category_level = { $mode } { $level } 级
record_custom = { $record }，自定义
record_unranked = { $record }，不排名
record_daily = { $record }，每日
result_lines = { $lines } 行
result_grade = { $grade }，用时 { $time }
result_grade_at_level = { $grade }，{ $level } 级
result_topped_out = 触顶
result_round_won = { $winner } 胜 { $loser }
result_placed = 第 { $place }/{ $all } 名
result_round_drawn = 平局
result_round_undecided = 未分胜负
list_category = 项目
list_page = 页码
list_page_of = { $page }/{ $pages }
list_help = 列表中的每一局都可以观看。
records_title = 记录
records_all_games = 全部对局
records_best = 最佳
records_history = 历史
records_tab_hint = 最佳或历史
records_tab_help = 最佳或历史
records_rank = #{ $rank }
records_none = 你完成的对局会显示在这里。
records_none_ranked = 这些对局都不计排名，可在「历史」中查看。
records_post = 上传
records_delete = 删除
delete_question = 删除这一局？
delete_text = { $game }：{ $result }。回放将永久删除。
total_games = 局数
total_played = 总时长
plot_progress = 进步
plot_best_so_far = 当时最佳
plot_each_game = 每局成绩
leaderboards_players = 玩家
leaderboards_games = 对局
leaderboards_tab_hint = 玩家或对局
leaderboards_tab_help = 玩家或对局
leaderboards_row = { $place }. { $name }
leaderboards_asking = 正在查询服务器……
leaderboards_empty = 这个榜上还没有人。
posted = 已上传到排行榜（{ $board }）
posted_in_place = 已上传到排行榜（{ $board }），第 { $place } 名
unsafe_storage_title = 保管好你的对局
unsafe_storage_text = 此浏览器可能会清除你的对局和设置。Safari 七天不访问就会清除。
unsafe_storage_install = 为保险起见，请在浏览器菜单中选择「安装」或「添加到主屏幕」。iPhone 上安装的游戏不带原有数据，请先备份再导入。
unsafe_storage_backup = 立即备份
import_title = 导入这份备份？
import_text = 其中有 { $games } 局。你现有的都会保留。
import_games_and_settings = 对局和设置
import_games_only = 仅对局

## A player's own modes

sheet_about_goals = 目标：{ $settings }。
sheet_about_changes = 基于{ $base }，改动：{ $settings }。
sheet_about_many_changes = 基于{ $base }，改动：{ $settings }，另有 { $more } 处。
sheet_about_same = 基于{ $base }。
sheet_beyond_computer = 电脑不会玩这套规则。
sheet_beyond_both = 教练和电脑都不懂这套规则。
sheet_computer_cannot_play = 电脑不会玩「{ $name }」。它需要标准的场地、方块和踢墙，还要有硬降。
sheet_program_cannot_play = 程序不能玩「{ $name }」。它需要标准的场地、方块和踢墙，还要有硬降。
coach_unknown_field = 教练无法评判这套规则。它只懂标准场地和方块，以及 SRS 和普通的消行方式。
coach_unknown_clock = 教练无法评判这套规则。它不懂老式机器的时序。
coach_unknown_garbage = 教练无法评判这套规则。它不会考虑定时升起或反弹回来的垃圾行。
coach_unknown_goal = 教练无法评判这套规则。它只懂以行数、挖掘、得分或攻击为目标的玩法。
sheet_two_players = 双人
sheet_two_players_text = 竞赛沿用原有目标。对战中消行即攻击，坚持到最后者获胜。
sheet_two_players_text_no_computer = 竞赛沿用原有目标。对战中消行即攻击，坚持到最后者获胜。电脑不懂这套规则。
sheet_race = 与朋友竞赛
sheet_versus_friend = 与朋友对战
sheet_versus_computer = 与电脑对战
sheet_versus_online = 联机对战
sheet_edit = 编辑
sheet_share = 分享
sheet_keep = 保存
sheet_kept = 已存入「变体」下的「我的模式」。
sheet_delete_question = 删除这个模式？
sheet_delete_text = 「{ $name }」将从「我的模式」中删除，回放仍保留在记录里。
sheet_cannot_open = 无法打开该模式。{ $cause }。
shelf_full = 「我的模式」已满（上限 { $most } 个或 512 KiB），请先删除一个。
shelf_shared = 打开分享的模式
shelf_shared_help = 通过链接、分享码或文件打开。也可以直接粘贴链接，或把文件拖进游戏。
shelf_shared_text = 粘贴它的链接或分享码。
shelf_shared_text_or_path = 粘贴它的链接或分享码，或输入文件路径。
shelf_shared_no_code = 里面没有分享码。分享码的开头是 ffs1-
shelf_choose_file = 打开文件
share_title = 分享「{ $name }」
share_about = 链接会在网页版中打开。分享码和文件可在任何版本的「我的模式」中打开。
share_about_no_link = 分享码和文件可在任何版本的「我的模式」中打开。要生成链接，请先在「联机」中选择服务器。
share_link = 复制链接
share_text = 复制分享码
share_file = 保存文件
share_code_damaged = 分享码不完整或被改动过
editor_title = 编辑器
editor_page_mode = 模式
editor_new_name = 模式 { $number }
editor_name = 名称
editor_name_help = 在「我的模式」中和分享给别人时显示的名称。每次修改都会立即保存。
editor_base = 基础模式
editor_base_help = 以哪个模式的规则和外观为基础。你自己的改动会保留。
editor_play = 开始玩
editor_play_help = 最佳成绩按规则分别记录，改了规则就会重新记起。
editor_share_help = 生成链接、分享码或文件。
editor_copy = 创建副本
editor_copy_help = 接下来编辑副本，原模式保持你打开时的样子。
editor_copy_name = { $name }（副本）
editor_copied = 现在编辑的是「{ $name }」。
editor_revert = 撤销我的修改
editor_revert_verb = 撤销
editor_revert_question = 撤销你的修改？
editor_revert_help = 模式将恢复到你打开时的样子。
editor_unchanged = 暂无
editor_leave_question = 离开编辑器？
editor_leave_unsaved = 「我的模式」已满，这些修改不会保存。
share_puzzle_title = 分享为谜题
share_puzzle_text =
    { $pieces ->
        [1] 谜题将包含当前的场地、暂存和手上的方块。
       *[other] 谜题将包含当前的场地、暂存，以及你能看到或已指定的 { $pieces } 个方块。
    }
share_puzzle_goal = 目标
share_puzzle_lines = { $count } 行
share_puzzle_spins = { $count } 次 T 旋
share_puzzle_combo = 连击 ×{ $count }
share_puzzle_all_clear = 全消
button_next_step = 下一步
share_puzzle_name = 谜题的标题
share_puzzle_name_text = 留空则以目标命名。

## Versus

duel_heading = { $mode } · { $time }
name_you = 你
name_player_1 = 玩家 1
name_player_2 = 玩家 2
name_program = 程序
banner_winner = 胜利
banner_draw = 平局
banner_topped_out = 触顶
banner_gave_up = 认输
banner_forfeit = 判负
banner_beaten = 落败
round_drawn = 平局，本回合重赛
round_won = { $winner } 赢得本回合
round_won_by_you = 你赢得本回合
match_won = { $winner } 以 { $wins }–{ $losses } 赢得比赛
match_won_by_you = 你以 { $wins }–{ $losses } 赢得比赛
program_title = 与程序对战
program_text = 输入启动它的命令，例如：fourfall bot。路径中有空格时请加上引号。
program_missing = 请先输入命令。

## Online

server_title = 选择服务器
server_text = 输入地址，或粘贴任何指向它的链接。游戏只连接这一个服务器；不填则完全不联网。
name_title = 你的昵称
name_text = 服务器上的其他人会看到它。你的最佳成绩和每日一局会以这个昵称上传；不填则不上传。
name_text_invited = 有人邀请你加入房间。取一个给大家看的昵称吧，你的最佳成绩也会以它上传。
name_needed_for_room = 请输入昵称，好让大家知道你是谁
join_title = 加入房间
watch_title = 观战房间
room_code_text = 输入房间码，或粘贴链接。
daily_asking = 正在向服务器获取每日一局……
daily_cannot_play = 无法开始每日一局：{ $cause }
room_connecting = 正在连接……
room_reconnecting = 正在重连：{ $seconds } 秒
room_waiting_for = 等待 { $name }：{ $seconds } 秒
room_heading_watched = { $heading } · { $count } 人观战
room_ready = 准备
room_not_ready = 取消准备
room_copy_link = 复制链接
room_leave = 离开
banner_ready = 已准备
banner_not_ready = 未准备
banner_has_left = 已离开
banner_away = 掉线
banner_out = 出局
banner_finished = 完成
banner_place = #{ $place }
group_heading = { $heading } · 剩 { $left }/{ $all } 人
group_attack = { $from } → { $to }：{ $rows }

## A room's lobby.

room_title = 房间 { $code }
room_summary = { $rules } · { $form } · 先胜 { $first_to } 回合
room_share = 把房间码或链接分享给朋友。
room_needs_bots = 请在「设定」中添加机器人。
room_starts_when_ready = 全员准备后开始，已准备 { $ready }/{ $all } 人。
room_starts_when_you_are_ready = 选择「开始」，或先在「设定」中更改玩法。
room_you_are_out = 你的对局已结束。按上下键选择要观看的场地。
room_you_are_out_by_touch = 你的对局已结束。点按一个场地即可观看。
room_round_in_play = 回合进行中。
room_last_round_in_play = 比赛的最后一回合正在进行。
room_reconnecting_untimed = 连接已断开，仍在重试……
room_old_server = 此服务器版本较旧：房间只有两个座位，只能玩「对战」，也不能公开。
room_help = 全员准备后比赛开始，各回合自动接续。出局后可按上下键选择要观看的场地。积分是本次聚会中比你先出局的对手总数。
room_column_match = 本场
room_column_won = 获胜
room_column_outs = KO
room_column_points = 积分
room_note_host = 房主
room_note_handicap = 受让 { $percent }%
room_status_playing = 游戏中
room_status_next = 排队中
room_status_sitting_out = 休息中
room_numbered_name = { $name } { $number }
room_team_blue = 蓝队
room_team_orange = 橙队
room_take_seat = 入座
room_play_next = 下回合上场
room_sit_out = 休息
room_standings = 战绩
room_last_round = 上一回合
room_start_now = 立即开始
room_end_round = 结束回合
room_change_name = 更改昵称
room_restart_consequence = 将放弃这场比赛，另开一场。
leave_crowd_consequence = 混战比赛离开后无法继续。

## How a room's rounds and matches end. A player may be called "You", so no sentence starts with a name.

room_round_won_by_your_team = 你的队伍赢得本回合
room_round_to = 本回合胜者：{ $winner }
room_match_over = 比赛结束
room_match_to = 比赛胜者：{ $winner }，{ $wins }–{ $losses }
room_match_lost = 你以 { $losses }–{ $wins } 输给了 { $winner }
room_match_won_by_forfeit = 你赢得比赛：{ $cause }
room_match_to_by_forfeit = 比赛胜者：{ $winner }（{ $cause }）
room_match_forfeited_by_you = { $cause }比赛胜者：{ $winner }。
room_own_forfeit_left = 你已离开。
room_own_forfeit_stayed_away = 你掉线超过了十秒。
room_own_forfeit_dropped = 你掉线次数过多。
room_own_forfeit_lagged = 你的游戏延迟过高。
room_own_forfeit_broke_rules = 你的游戏发送了规则不允许的操作。
room_missed_end = 结束时你正好掉线。
room_missed_won = 你在掉线期间赢下了这一回合，回放已保存。
room_missed_lost = { $cause }这一回合由 { $winner } 获胜，回放已保存。
room_missed_draw = { $cause }这一回合是平局，回放已保存。
room_missed_and = { $missed }{ $more }

## Why a server ends a visit to a room.

room_refused_no_room = 找不到房间 { $code }，它可能已关闭。请核对房间码，或新建房间。
room_refused_name_taken = 你的昵称在此服务器上已被别人使用。
room_refused_spectators = 房间的观战人数已达上限（{ $count } 人）。
room_refused_removed = 房主已将你移出房间。
room_refused_seat_in_use = 你的座位已转到另一个窗口。
room_refused_no_seat = 你的座位已不再保留。
room_refused_closed = 房间已关闭。
room_refused_round_too_long = 有一回合超过了一小时的上限，房间已关闭。
room_refused_shutting_down = 服务器正在关闭。
room_refused_rooms = 服务器的房间数已达上限（{ $count } 个），请稍后再试。
room_refused_rooms_of_address = 你所在网络创建的房间已达上限（{ $count } 个），请稍后再试。

## What a room's host can change.

room_set_up = 设定
room_tab_game = 玩法
room_tab_players = 玩家
room_nothing_to_change = 这场比赛结束后才能更改玩法。
room_rules_help = 对战、联赛、其他任一模式的竞赛，或你自己的模式。
room_race_in = { $mode }竞赛
room_form = 赛制
room_form_last_standing = 最后一人获胜
room_form_all_at_once = 全员同场
room_form_teams = 两队对抗
room_form_winner_stays = 擂台赛
room_form_last_standing_help = 所有人同时上场。每次攻击打向一名未出局的对手。
room_form_teams_help = 攻击只打向另一队，胜负看各队表现最好的队员。
room_form_all_at_once_help = 所有人用相同的方块序列同时进行，成绩最好者获胜。
room_form_racing_teams_help = 成绩最好的玩家所在的队伍获胜。
room_form_winner_stays_help = 每次两人上场，输的人排到队尾。
room_first_to_help = 赢得比赛所需的回合数。
room_seats = 座位
room_seats_help = 多出的人只能观战。使用旧版游戏的朋友只能加入两人「对战」。
room_listed = 公开
room_listed_help = 公开后，此服务器上的人都能在「公开房间」中找到它。
room_this_round = 本回合
room_this_match = 本场比赛
room_end = 结束
room_end_round_help = 仍在场上的人按当前战况排名。
room_end_match_help = 当前回合将成为最后一回合。
room_bot_level = 新机器人的等级
room_add_bot = 机器人
room_add = 添加
room_no_free_seat = 没有空位
room_bots_help = 每个机器人占一个座位，由房主的游戏来运行。
room_bots_cannot_play = 机器人不会玩这套规则，只会任由方块落下。
room_player_title = 玩家
room_player_help = 设置受让、调换队伍、转让房主，或将其移出房间。
room_row_of_player = { $name }：{ $row }
room_handicap = 受让
room_percent = { $percent }%
room_handicap_help = 该玩家按此比例少收垃圾行。竞赛中则按此比例获得成绩加成。
room_team = 队伍
room_team_help = 从下一回合起生效。
room_host = 房主
room_hand_over = 转让
room_hand_over_help = 该玩家将代替你成为房主。
room_seat = 座位
room_remove = 移出
room_remove_question = 移出这名玩家？
room_remove_help = 被移出的人不能再回到这个房间。
open_room_row = { $host } · { $rules }
open_room_help = { $form }。{ $next }
open_room_full = 座位已满，加入后只能观战。
open_room_playing = 比赛进行中，加入后从下一回合参加。
open_room_waiting = 正在等待玩家。
open_rooms_none = 现在没有公开房间。新建一个，再到「设定」中公开吧。

## Leaving a room.

leave_room_question = 离开房间？
leave_room_consequence = 比赛此刻仍在进行，离开即弃权。
leave_room_as_host_consequence = 其他玩家将成为房主。
leave_room_with_bots_consequence = 离开即弃权。机器人由你的游戏运行，它们也会在本回合出局。

## Lines of text

keyboard_capitals = 大写
keyboard_erase = 删除
prompt_too_long = 超过了 { $limit } 个字符的上限。
copied_title = 已复制
copied_surely = 已复制到剪贴板。
copied_text = 如果剪贴板里没有，可以从这里复制。

## Practice

practice_text = 慢慢来，每一步都可以撤销。
practice_page = 第 { $page }/{ $pages } 页。{ $comment }
practice_topped_out = 触顶了。请撤销，或编辑场地。
practice_thinking = 思考中……
practice_hint_by_hold = 先暂存，再把 { $piece } 块放到轮廓处。
practice_edit = 编辑
practice_previous_page = 上一页
practice_next_page = 下一页
editor_text = 点按格子来填充或擦除。每行至少留一个缺口。
editor_clear = 清空
editor_done = 完成
tools_title = 工具
tools_gravity = 重力
tools_no_gravity = 无
tools_gravity_level = { $level } 级
tools_copy_fumen = 复制为 Fumen
cannot_copy_fumen = 无法复制：{ $cause }
paste_fumen_title = 粘贴 Fumen
paste_fumen_text = 粘贴字符串，或含有它的完整链接。
pieces_title = 指定方块
pieces_text = 输入方块的字母，如 TIOL。方括号里的那个放入暂存：[S]TIOL。
pieces_deal = 出块
pieces_missing = 请先输入方块。
pieces_unknown_letter = 序列有误：「{ $letter }」不是方块，请用 IOTSZJL
pieces_hold_takes_one = 只能暂存一个方块。

## The screens of the drill, the lesson and puzzles

drill_text = 用最少的按键把方块落到轮廓处。共有 { $places } 个落点。
drill_text_without_holding = 用最少的按键把方块落到轮廓处。直接移到墙边算一次长按。
drill_text_by_mouse = 把方块落到轮廓处。用鼠标操作时不统计按键。
drill_clean = 达标
drill_tries = 尝试
drill_streak = 连对
lesson_title = 教程 { $step }/{ $steps }
lesson_right = 很好。
lesson_wrong = 不是那里，再试一次。
lesson_skip = 跳过教程
lesson_done_title = 教程完成
lesson_done_text = 正式游戏中，方块会自己下落。「旅程」从简单的开始，每个小关卡只教一样东西。
lesson_choose_a_game = 选择模式
puzzle_list_solved = 已解
puzzle_number = 谜题
puzzle_solved = 解开了！
puzzle_watching = 解法演示。{ $hint }
puzzle_failed_with_hint = { $failure }{ $hint }
puzzle_next = 继续
puzzle_try_again = 再试一次
puzzle_your_turn = 轮到你了
puzzle_solution = 解法

## The settings screen

settings_title = 设置
page_keys = 键位
page_shortcuts = 快捷键
page_gamepad = 手柄
page_touch = 触屏
page_handling = 手感
page_game = 游戏
page_look = 外观
page_sound = 声音
page_data = 数据
page_first_keys = 1P 键位
page_first_gamepad = 1P 手柄
page_first_handling = 1P 手感
page_second_keys = 2P 键位
page_second_gamepad = 2P 手柄
page_second_handling = 2P 手感
settings_binding_help = 选择这一行来添加按键，最多四个。按 Del 或选择某个按键可将其移除。
settings_listening_help = 不能使用 Alt、Caps Lock 和系统专用键。
settings_unbindable_key = 这个键留给系统使用，请换一个。
ctrl_is_off = 使用 W 键时会禁用 Ctrl，因为 Ctrl+W 会关闭游戏。
unbind_question = 移除 { $key }？
unbind_consequence = 它将不再用于「{ $control }」。
preset_question = 覆盖你自己的设置？
preset_consequence = 你对它们做的修改将会丢失。
settings_press_a_key = 请按一个键
settings_press_a_button = 请按手柄按键
settings_escape_stops = Esc 停止
settings_trying = 试玩中
conflict_title = { $key } 已被占用
conflict_text = 它已用于「{ $owner }」。改给「{ $control }」吗？
conflict_text_only_key = 它是「{ $owner }」唯一的按键。改给「{ $control }」吗？
conflict_text_other_player = 它已用于另一名玩家的「{ $owner }」。改给「{ $control }」吗？
conflict_text_other_player_only_key = 它是另一名玩家「{ $owner }」唯一的按键。改给「{ $control }」吗？
type_number = 输入 { $least } 到 { $most }。
type_time = 输入 { $least } 到 { $most } 毫秒，或帧数，如 6f。
type_soft_drop = 输入 { $least } 到 { $most }。要瞬间到底，输入 instant、inf 或 41。
type_refused = 不能用这个值。{ $help }
warning_no_gamepad = 未连接手柄。
warning_no_gamepad_on_linux = 未连接手柄。在 Linux 上，编译时加 --features gamepad 才支持手柄。
warning_no_gamepad_in_browser = 未检测到手柄，请按一下手柄上的任意键。
warning_no_releases = 此终端不报告按键松开，将沿用它自己的按键重复设置。
verb_reset = 重置
verb_use = 使用
verb_export = 导出
verb_import = 导入
task_default_keys = 默认键位
task_default_keys_help = 方向键移动，Z 和 X 旋转，所有快捷键也恢复默认。
task_wasd = WASD 键位
task_wasd_help = A、S、D 移动；J、K、W 旋转；L 转 180 度；I 暂存；N 开关音效。
task_default_buttons = 默认手柄键位
task_default_buttons_help = 十字键或摇杆移动，右侧按键旋转。
task_shared_keys_help = 同时重置两人：左边用 W、A、S、D，右边用方向键。
task_fast = 高速预设
task_fast_help = DAS 100，ARR 0，瞬间软降，逐格下落。
task_default_handling = 默认手感
task_default_handling_help = 把这一页恢复成初始设置。
task_try = 到场地里试试
task_try_help = 试玩一局，不作记录，暂停即结束。
task_back_up = 备份全部数据
task_back_up_help = 把设置、记录、回放和未完成的对局存成一个文件。
task_open_file = 备份或回放
task_open_file_help = 任何 fourfall 的备份都能导入，其中的对局会并入你的记录。回放则直接播放。
task_import = 最新的备份
task_import_help = 在下载文件夹中查找备份，导入对局前会先询问你。

## Each setting's label and help. The help is also its comment in settings.toml.

setting_das = 自动移动延迟（DAS）
setting_das_help = 从按下左或右到开始连续移动的时间。
setting_arr = 重复间隔（ARR）
setting_arr_help = 连续移动的间隔。设为 0 则直接到墙边。
setting_soft_drop = 软降速度
setting_soft_drop_help = 按住软降时，下落速度是重力的多少倍。
setting_das_cut = DAS 打断
setting_das_cut_help = 出块或旋转后，这段时间内不会连续移动。
setting_drop_guard = 防误硬降
setting_drop_guard_help = 方块自动锁定后，这段时间内的硬降无效。
setting_buffer = 提前旋转和暂存
setting_buffer_help = 消行期间按住旋转或暂存不放，会作用于下一个方块。
setting_resume_charged = 保留 DAS 充能
setting_resume_charged_help = 同时按住左右时，松开后按的键，先按的键不必重新等待 DAS。
setting_lock = 锁定重置
setting_lock_help = 移动能让锁定计时重置几次：15 次、无限或从不。下一局生效。
setting_pieces = 出块
setting_pieces_help = 每七块里每种各一个，或每块完全随机。下一局生效。
setting_kicks = 踢墙
setting_kicks_help = SRS+ 让 I 块的踢墙左右对称。下一局生效。
setting_previews = 预览
setting_previews_help = 提前显示多少个方块。下一局生效。
setting_countdown = 倒计时
setting_countdown_help = 开始或继续游戏前等待的秒数。0 为不等待。
setting_ghost = 影子
setting_ghost_help = 显示方块将落在哪里。
setting_classic_ghost = 经典模式的影子
setting_classic_ghost_help = 同上，用于原本没有影子的四款经典。
setting_grid = 网格
setting_grid_help = 标出场地的格子。
setting_classic_grid = 经典模式的网格
setting_classic_grid_help = 同上，用于自带网格的那款经典。
setting_stripes = 条纹
setting_stripes_help = 每隔一列加上底色。
setting_falling = 下落方式
setting_falling_help = 在窗口中，方块是逐格跳动还是平滑下落。
setting_finesse = 极简检测
setting_finesse_help = 在游戏中统计有多少块用了多余的按键。
setting_theme = 主题
setting_theme_help = 除高对比度外，经典模式都保留自己的配色。
setting_palette = 配色
setting_palette_help = 让红绿或蓝黄色盲的玩家也能分清的方块颜色。
setting_marks = 方块标记
setting_marks_help = 给每种方块加上标记，不靠颜色也能分辨。
setting_monochrome = 单色显示
setting_monochrome_help = 所有模式都用素色方块和灰色堆叠。
setting_detail = 数据与建议
setting_detail_help = 「简洁」只显示目标、亮点和一条建议。「标准」另有速度、与最佳的差距和两条点评。「完整」显示全部。
setting_zen_detail = 同上，用于禅
setting_zen_detail_help = 用于禅模式，以及其他没有终点的模式。
setting_open_all = 全部解锁
setting_open_all_help = 不论有多少星星，都解锁旅程的所有关卡和所有皮肤。
setting_celebration = 庆祝特效
setting_celebration_help = 操作时的光效和粒子。「柔和」特效较少，场地和风景也不会晃动。
setting_scenery = 风景
setting_scenery_help = 场地后面的风景，随等级提升而变化。
setting_skin = 皮肤
setting_skin_help = 方块的样子。旅程中的星星可解锁更多。经典模式保留自己的皮肤。
setting_show_keys = 显示按键
setting_show_keys_help = 在场地下方点亮你按下的键，方便别人观看。
warning_slow_machine = 这台设备有些跟不上，下次启动前将减少特效。
skin_next = { $help }集满 { $stars } 颗星解锁「{ $skin }」。
setting_track = 曲目
setting_track_help = 「轮换」会为每局挑选合适的曲子，每五级换一首。
setting_reduced_motion = 减少动态效果
setting_reduced_motion_help = 没有拖尾、闪光、平滑移动和动态背景。
setting_full_screen = 全屏
setting_full_screen_help = 铺满整个屏幕。
setting_vsync = 垂直同步
setting_vsync_help = 垂直同步。关闭后响应稍快，但画面可能撕裂。窗口会重新打开。
setting_frame_cap = 帧率上限
setting_frame_cap_help = 关闭垂直同步时，每秒的最大帧数。
setting_colours = 终端颜色
setting_colours_help = 「自动」依据 COLORTERM、TERM 和 NO_COLOR。
setting_ascii = 纯 ASCII
setting_ascii_help = 只用 ASCII 字符绘制边框和方块。
setting_music = 音乐
setting_music_help = 在游戏中播放。
setting_music_volume = 音乐音量
setting_music_volume_help = 音乐的音量大小。
setting_effects = 音效
setting_effects_help = 移动、落块和消行的声音。
setting_effects_volume = 音效音量
setting_effects_volume_help = 音效的音量大小。
setting_classic_keys = 经典模式原版键位
setting_classic_keys_help = 经典模式的原版键位优先于你的键位。
setting_mouse = 鼠标操作
setting_mouse_help = 点击场地后，方块会跟随指针。左键落块，滚轮旋转，右键暂存。
setting_touch_controls = 操作方式
setting_touch_controls_help = 手势：拖动来移动或软降，点按旋转，快速下滑硬降，上滑暂存。
setting_touch_left_handed = 左手布局
setting_touch_left_handed_help = 右手拇指移动，左手拇指旋转和落块。
setting_touch_sensitivity = 手势灵敏度
setting_touch_sensitivity_help = 越高，移动一格所需的拖动距离越短。

## The values of settings

value_on = 开
value_off = 关
value_instant = 瞬间
value_milliseconds = { $value } ms
value_seconds = { $value } 秒
value_frames_per_second = { $value } fps
value_percent = { $value }%
value_lock_limited = 有限
value_lock_infinite = 无限
value_lock_step = 仅下落
value_pieces_bag = 7-bag
value_pieces_uniform = 纯随机
value_kicks_srs = SRS
value_kicks_srs_plus = SRS+
value_falling_stepped = 逐格
value_falling_smooth = 平滑
value_detail_calm = 简洁
value_detail_standard = 标准
value_detail_full = 完整
value_celebration_off = 关
value_celebration_gentle = 柔和
value_celebration_full = 完整
value_skin_studs = 积木
value_skin_smooth = 光面
value_skin_glass = 玻璃
value_skin_beads = 串珠
value_skin_neon = 霓虹
value_skin_gems = 宝石
value_track_varied = 轮换
value_track_drift = 漂流
value_track_clockwork = 发条
value_track_lamplight = 灯火
value_track_daybreak = 破晓
value_track_gallop = 奔腾
value_track_overdrive = 狂飙
value_theme_dark = 深色
value_theme_light = 浅色
value_theme_high_contrast = 高对比度
value_palette_standard = 标准
value_palette_red_green = 红绿色盲
value_palette_blue_yellow = 蓝黄色盲
value_colours_auto = 自动
value_colours_true = 真彩
value_colours_indexed = 256
value_colours_sixteen = 16
value_colours_none = 无
value_touch_buttons = 按钮
value_touch_gestures = 手势

## settings.toml. Names and values of the file stay as they are in every language.

problems_title = 请检查 settings.toml
problems_more = 另有 { $count } 处。
problems_defaults = 有误的项暂用默认值，文件本身没有改动。
problem_value = 第 { $line } 行：{ $name } 是 { $value }；可用值：{ $allowed }
problem_key = 第 { $line } 行：{ $name } 含有 { $key }；可用值：{ $allowed }
problem_many_keys = 第 { $line } 行：{ $name } 有 { $count } 个键；最多 { $most } 个
problem_key_twice = 第 { $line } 行：{ $name } 和 { $other } 都用了 { $key }；只能留一处
problem_unknown = settings.toml 第 { $line } 行：此处没有 { $name } 这项设置
file_syntax = 第 { $line } 行：{ $message }
file_not_a_table = { $name } 必须写成 [{ $name }] 表
allowed_switch = true 或 false
allowed_or = { $list } 或 { $last }
allowed_number = { $least } 到 { $most }
allowed_time = { $least } 到 { $most } 毫秒，或帧数，如 "6f"
allowed_soft_drop = { $least } 到 { $most }，或 "instant"
allowed_keys = 字母、数字、符号, Left, Right, Up, Down, Space, Enter, Esc, Tab, Shift, Ctrl, F1 到 F24, Num0 到 Num9
file_comment_settings = fourfall 的设置。可在这里或游戏中修改，游戏会保留你的注释。
file_comment_defaults = 没写出的设置使用默认值。
file_comment_takes = 可用值：{ $allowed }。
file_comment_keys = 按美式键盘上的位置命名：{ $names }。
file_comment_buttons = { $names }。
file_comment_two_players = 这个表和后面两个表用于双人游戏。
file_comment_choices = 上次在 fourfall 中的选择，以及你的模式、星星和训练记录。请勿删除。

## Rule sheets. The keys and words of a file stay as they are in every language.

sheet_unnamed = 我的{ $base }
sheet_setting = { $label } { $value }
sheet_settings = { $first }、{ $second }
sheet_file_heading = fourfall 的规则表。随意修改，删掉不需要的部分，然后这样运行：fourfall play --rules FILE
sheet_file_key = { $help }可用：{ $allowed }。
sheet_allowed_or = { $others } 或 { $last }
sheet_allowed_switch = true 或 false
sheet_allowed_range = { $least } 到 { $most }
sheet_allowed_time = { $least } 到 { $most } 的时间
sheet_allowed_numbers = 最多 { $longest } 个数，每个不超过 { $highest }
sheet_allowed_pieces = { $letters } 中的字母，最多 { $most } 个
sheet_allowed_board = 最多 { $rows } 行，每行 { $width } 格，不能有满行
sheet_allowed_shapes = 每个形状用 IOTSZJLFENHPQYRUVW 中的一个字母，在 5×5 范围内最多占 5 格
sheet_allowed_text = 最多 { $longest } 个字符
sheet_error_line = 第 { $line } 行：{ $fault }
sheet_error_too_long = 超过了 64 KiB 的上限
sheet_error_syntax = 不是 key = value 的格式；请检查引号和括号
sheet_error_table = 规则表不能分节或含有子表；请每行写一个键
sheet_error_no_base = 没有指定基础模式；请加一行，如 base = "marathon"
sheet_error_unknown_key = 没有「{ $key }」这个键；是不是 { $nearest }？
sheet_error_repeated = { $key } 重复设置了
sheet_error_value = { $key } 是「{ $value }」；可用值：{ $allowed }
sheet_error_no_effect = { $other } 为「{ $value }」时，{ $key } 不起作用
sheet_error_too_large = 场地太小，放不下 { $piece } 块
sheet_error_odd_width = 双倍大小的方块需要偶数宽度
sheet_error_never_locks = 方块永远无法锁定；请允许硬降，或更改锁定方式或重力
sheet_error_goal_past_limit = 还没达成目标，游戏就会因某项上限而结束
sheet_error_unused_shape = { $piece } 定义了形状，但不在出块种类中
sheet_section_well = 场地
sheet_section_pieces = 方块
sheet_section_moves = 操作
sheet_section_speed = 速度
sheet_section_sight = 视野
sheet_section_start = 开局
sheet_section_scoring = 计分
sheet_section_attack = 攻击
sheet_section_garbage = 垃圾行
sheet_section_goals = 目标

## Each key of a sheet: its label, and its help, which is also its comment in a printed sheet

sheet_key_width = 宽度
sheet_key_width_help = 场地的列数。
sheet_key_height = 高度
sheet_key_height_help = 场地边框内的行数。
sheet_key_hidden_rows = 上方行数
sheet_key_hidden_rows_help = 边框上方留出的行数，方块在这里出现。再往上就是封死的顶。
sheet_key_headroom = 上方显示行数
sheet_key_headroom_help = 边框上方的行要画出多少。
sheet_key_clearing = 消行方式
sheet_key_clearing_help = 普通消行后，上面的行整体下移。落石方式下，每个方块的剩余部分各自下落，可能再次消行。
sheet_key_top_out = 触顶判定
sheet_key_top_out_help = 「窒息」指方块出现时撞上堆叠。「框外锁定」另加完全锁在边框上方，「顶行」另加堆到最上一行。「重叠」等到锁定时才判定。
sheet_key_clutch = 绝处逢生
sheet_key_clutch_help = 刚消行后，如果新方块没有位置出现，就把它抬高到放得下为止。
sheet_key_endless = 无尽
sheet_key_endless_help = 触顶后清空场地，游戏继续。
sheet_key_piece_set = 方块组
sheet_key_piece_set_help = 方块的形状、出现和旋转方式。在七种一组的方块组中，字母 F E N H P Q Y R U V W 是五连块。
sheet_key_shapes = 自定义形状
sheet_key_shapes_help = 每个形状写成字母加各行，如 U=X.X/XXX。它会替换该字母的形状，并加入出块。
sheet_key_pieces = 出块种类
sheet_key_pieces_help = 随机出块时会用到的字母。
sheet_key_piece_size = 方块大小
sheet_key_piece_size_help = 双倍大小的方块一次移动两列，两小行算一行。
sheet_key_randomizer = 出块方式
sheet_key_randomizer_help = 「按包」每包每种各一个，「纯随机」每次重新抽。其余几种来自黑白、复古和段位模式。
sheet_key_previews = 预览
sheet_key_previews_help = 提前显示多少个方块。
sheet_key_hold = 暂存
sheet_key_hold_help = 能否把方块存起来稍后再用。
sheet_key_hard_drop = 硬降
sheet_key_hard_drop_help = 能否让方块直接落到底并锁定。
sheet_key_turns = 旋转键
sheet_key_turns_help = 两个旋转键的旋转方向。
sheet_key_half_turn = 转 180 度
sheet_key_half_turn_help = 能否一键把方块转半圈。
sheet_key_kicks = 踢墙
sheet_key_kicks_help = 旋转受阻时方块可以挪到哪里。「简单」会尝试左、右、下。「镜像」适合任何形状。
sheet_key_clock = 时序
sheet_key_clock_help = 现代时序使用你的手感设置。另外两种沿用老式机器的帧率、重力和自动移动。
sheet_key_levels = 升级
sheet_key_levels_help = 是否升级，以及靠什么升级。
sheet_key_start_level = 起始等级
sheet_key_start_level_help = 0 级没有重力，消行也不会升级。
sheet_key_top_level = 最高等级
sheet_key_top_level_help = 等级升到这里为止。
sheet_key_level_lines = 每级行数
sheet_key_level_lines_help = 消多少行升一级。
sheet_key_first_level_time = 首级时长
sheet_key_first_level_time_help = 多久之后第一次升级。
sheet_key_level_time = 每级时长
sheet_key_level_time_help = 两次升级之间的时间。
sheet_key_gravity = 重力
sheet_key_gravity_help = 方块下落一行所需的时间。也可以随等级变化，或像街机模式那样随得分变化。
sheet_key_gravity_growth = 重力增幅 %
sheet_key_gravity_growth_help = 每升一级，下落一行的时间缩短百分之几。
sheet_key_spawn_fall = 出块即下落
sheet_key_spawn_fall_help = 方块出现时是否立即下落一行。
sheet_key_lock = 锁定
sheet_key_lock_help = 移动可以有限次或无限次重置延迟，或者从不重置（仅下落）。「手动」要等到硬降才锁定。其余方式没有延迟。
sheet_key_lock_delay = 锁定延迟
sheet_key_lock_delay_help = 方块落地后多久锁定。超过 15 级会逐渐缩短。
sheet_key_lock_resets = 锁定重置
sheet_key_lock_resets_help = 每到达新的最低点，移动可以重置几次延迟。
sheet_key_entry_delay = 出块延迟
sheet_key_entry_delay_help = 每个方块出现前的等待时间。
sheet_key_clear_delay = 消行延迟
sheet_key_clear_delay_help = 满行消失时的等待时间。
sheet_key_ghost = 影子
sheet_key_ghost_help = 是否允许显示方块的落点。
sheet_key_ghost_until_level = 影子消失等级
sheet_key_ghost_until_level_help = 从这一级起不再显示影子。
sheet_key_blocks = 可见性
sheet_key_blocks_help = 方块锁定后可以渐隐或立即隐形。垃圾行始终可见，游戏结束时会全部显示。
sheet_key_fade_time = 渐隐时间
sheet_key_fade_time_help = 方块锁定后多久完全看不见。
sheet_key_board = 初始场地
sheet_key_board_help = 从上到下写出各行，用 / 分隔，如四列场地的 X.../XX..。也可以在「练习」中绘制，再分享为谜题。
sheet_key_queue = 固定序列
sheet_key_queue_help = 最先出现的方块的字母。
sheet_key_after_queue = 序列用完后
sheet_key_after_queue_help = 固定序列用完后，是随机出块、重复序列，还是结束游戏。
sheet_key_held = 初始暂存
sheet_key_held_help = 开局时暂存中的方块的字母。
sheet_key_spins = 旋消
sheet_key_spins_help = 哪些方块能旋消。选「全部」时，方块转进动弹不得的位置就算迷你旋消。
sheet_key_only_spins = 仅限旋消
sheet_key_only_spins_help = 消行不是旋消，游戏就结束。
sheet_key_scoring = 计分
sheet_key_scoring_help = 得分的算法。「连消四」是简约模式的算法，「固定分」与等级无关。更改后会重置各项分值。
sheet_key_line_points = 消行得分
sheet_key_line_points_help = 依次为消一行、两行等的得分。行数更多时沿用最后一个数。
sheet_key_mini_points = 迷你旋消得分
sheet_key_mini_points_help = 迷你旋消的得分，依次对应零行、一行等。
sheet_key_spin_points = 旋消得分
sheet_key_spin_points_help = 完整旋消的得分，依次对应零行、一行等。
sheet_key_all_clear_points = 全消得分
sheet_key_all_clear_points_help = 清空场地的额外得分，依次对应消一、消二等。
sheet_key_combo_points = 连击得分
sheet_key_combo_points_help = 连击每多一次的额外得分。
sheet_key_lock_points = 落块得分
sheet_key_lock_points_help = 每放一个方块的得分。
sheet_key_bump_cost = 碰撞扣分
sheet_key_bump_cost_help = 撞到墙或堆叠时扣的分。
sheet_key_attack = 攻击
sheet_key_attack_help = 「标准」是对战模式的攻击，「蓄力」是联赛的，「递增」是联赛的旧版。更改后会重置各项行数。
sheet_key_versus = 对战
sheet_key_versus_help = 是否为双人游戏，攻击会打向对方。
sheet_key_line_attack = 消行攻击
sheet_key_line_attack_help = 依次为消一行、两行等送出的行数。行数更多时沿用最后一个数。
sheet_key_mini_attack = 迷你旋消攻击
sheet_key_mini_attack_help = 迷你旋消送出的行数，依次对应消一、消二等。
sheet_key_spin_attack = 旋消攻击
sheet_key_spin_attack_help = 完整旋消送出的行数，依次对应消一、消二等。
sheet_key_combo_attack = 连击攻击
sheet_key_combo_attack_help = 从第一次消行起，连击每一步额外送出的行数。
sheet_key_back_to_back_attack = B2B
sheet_key_back_to_back_attack_help = B2B 额外送出的行数。选「递增」时，保持越久加得越多。
sheet_key_all_clear_attack = 全消攻击
sheet_key_all_clear_attack_help = 清空场地时送出的行数。标准攻击下，它会取代这次消行本身的攻击。
sheet_key_surge_from = 蓄力起点
sheet_key_surge_from_help = B2B 达到多少次时开始蓄力。B2B 一断，蓄力就会打出。
sheet_key_surge_rows = 蓄力行数
sheet_key_surge_rows_help = 开始蓄力时的行数。之后每次 B2B 再加一行。
sheet_key_garbage_bonus = 挖掘加成
sheet_key_garbage_bonus_help = 用旋消或消四消掉垃圾行时，额外送出的行数。
sheet_key_opener_pieces = 开局块数
sheet_key_opener_pieces_help = 在开局这么多块内，只要你受到的攻击多于送出的，抵消效果就加倍。
sheet_key_attack_rise = 攻击增幅 %
sheet_key_attack_rise_help = 对局后期，攻击每分钟增强百分之几。
sheet_key_attack_rises_after = 攻击增强时间
sheet_key_attack_rises_after_help = 攻击从什么时候开始增强。
sheet_key_garbage_start = 初始行数
sheet_key_garbage_start_help = 开局时已有的垃圾行数。
sheet_key_garbage_kept = 保持行数
sheet_key_garbage_kept_help = 每次消行后，把垃圾行补足到这么多。
sheet_key_garbage_every = 涨行间隔
sheet_key_garbage_every_help = 每隔多久自动升起一行。
sheet_key_garbage_speed_up = 加速 %
sheet_key_garbage_speed_up_help = 每升起一行，到下一行的间隔缩短百分之几。
sheet_key_messiness = 混乱度 %
sheet_key_messiness_help = 一行的缺口与前一行不在同一列的概率。
sheet_key_backfire = 反噬 %
sheet_key_backfire_help = 你的攻击有百分之几会回到自己身上。
sheet_key_attack_messiness = 攻击混乱度 %
sheet_key_attack_messiness_help = 同一次攻击中，相邻两行缺口换位的概率。
sheet_key_garbage_delay = 攻击延迟
sheet_key_garbage_delay_help = 攻击要等多久才会升起。
sheet_key_garbage_cap = 攻击上限
sheet_key_garbage_cap_help = 每放一块后，最多升起多少行攻击。
sheet_key_goal_lines = 行数
sheet_key_goal_lines_help = 要消除的行数。
sheet_key_goal_garbage = 垃圾行
sheet_key_goal_garbage_help = 要消除的垃圾行数。如果没有其他来源，场地里会保持最多十行。
sheet_key_goal_score = 得分
sheet_key_goal_score_help = 要达到的分数。
sheet_key_goal_time = 坚持时间
sheet_key_goal_time_help = 要存活多久。
sheet_key_goal_pieces = 块数
sheet_key_goal_pieces_help = 要放置的方块数。
sheet_key_goal_spins = 旋消
sheet_key_goal_spins_help = 要完成的旋消次数，每次都必须消行。
sheet_key_goal_combo = 连击
sheet_key_goal_combo_help = 要达到的连击数。连续第二次消行算 1 连击。
sheet_key_goal_all_clears = 全消
sheet_key_goal_all_clears_help = 要清空场地多少次。
sheet_key_goal_level = 等级
sheet_key_goal_level_help = 要达到的等级。
sheet_key_goals_needed = 所需目标
sheet_key_goals_needed_help = 是达成全部目标才获胜，还是任意一个即可。
sheet_key_time_limit = 时间上限
sheet_key_time_limit_help = 到时间游戏即结束。还有目标没完成，就算未达成。
sheet_key_piece_limit = 块数上限
sheet_key_piece_limit_help = 放完这么多块，游戏即结束。
sheet_key_line_limit = 行数上限
sheet_key_line_limit_help = 消完这么多行，游戏即结束。
sheet_key_ranked_by = 排名依据
sheet_key_ranked_by_help = 按什么比较成绩。选「目标」时比达成目标的用时，没有则比得分。

## The words that a sheet's keys take, as the editor shows them

sheet_word_standard = 标准
sheet_word_pentomino = 五连块
sheet_word_cascade = 落石
sheet_word_arcade = 街机
sheet_word_pastel = 粉彩
sheet_word_mono = 黑白
sheet_word_retro = 复古
sheet_word_grade = 段位
sheet_word_normal = 正常
sheet_word_double = 双倍
sheet_word_bag = 按包
sheet_word_uniform = 纯随机
sheet_word_flat_then_bag = 先平块，再按包
sheet_word_reroll = 重抽
sheet_word_history = 历史
sheet_word_random = 随机
sheet_word_repeat = 重复
sheet_word_end = 结束
sheet_word_srs = SRS
sheet_word_srs_plus = SRS+
sheet_word_simple = 简单
sheet_word_mirrored = 镜像
sheet_word_none = 无
sheet_word_modern = 现代
sheet_word_fixed = 固定
sheet_word_lines = 行数
sheet_word_time = 时间
sheet_word_limited = 有限
sheet_word_infinite = 无限
sheet_word_step = 仅下落
sheet_word_manual = 手动
sheet_word_touch = 触底
sheet_word_gravity = 重力
sheet_word_soft_drop = 软降
sheet_word_plain = 普通
sheet_word_lock_out = 框外锁定
sheet_word_block_out = 窒息
sheet_word_top_row = 顶行
sheet_word_overlap = 重叠
sheet_word_visible = 可见
sheet_word_fading = 渐隐
sheet_word_invisible = 隐形
sheet_word_t = T
sheet_word_all = 全部
sheet_word_runs = 连消四
sheet_word_flat = 固定分
sheet_word_charging = 蓄力
sheet_word_chaining = 递增
sheet_word_any = 任一
sheet_word_both = 双向
sheet_word_clockwise = 顺时针
sheet_word_counter_clockwise = 逆时针
sheet_word_goal = 目标
sheet_word_score = 得分
sheet_word_survival = 存活时间
sheet_word_levels = 随等级
sheet_word_instant = 瞬间

## Saved games

library_replay_missing = 那个回放已不存在
library_game_taken_by_copy = 那一局已不存在，或已在另一个 fourfall 中继续
library_game_ended_in_tab = 那一局已在另一个标签页中结束
library_cannot_open = 无法打开 { $name }：{ $cause }
library_cannot_discard = 无法放弃这一局：{ $cause }
library_cannot_delete = 无法删除：{ $cause }
library_cannot_export = 无法导出：{ $cause }
library_cannot_import = 无法导入：{ $cause }
library_cannot_back_up = 无法备份：{ $cause }
library_saved_at_last = 保存已恢复正常，所有对局都已保存。
library_exported = 已导出到 { $path }
library_no_backup = { $folder } 中没有备份。如果备份在别处，请运行：fourfall import FILE
library_set_aside = { $name } 已移到 damaged 文件夹：{ $cause }
library_salvaged = { $name } 已损坏，已移到 damaged 文件夹。那一局能读出的部分已保留
library_left_alone = { $name } 未作改动：{ $cause }
library_unusable_files = 有 { $count } 个文件无法使用。{ $details }
library_sentences = { $first }。{ $second }

## A browser's storage

library_storage_blocked = 此浏览器禁止了存储，关闭页面后数据不会保留。你仍然可以玩，并在「设置」中导出备份。
library_games_given_up = 浏览器存储已满，已删除最早的 { $count } 局。最佳成绩仍会保留。
library_name_in_memory =
    { $refusal ->
        [full] 浏览器存储已满，你的昵称只能保留到页面关闭。
        [failed] 浏览器存储出错，你的昵称只能保留到页面关闭。
       *[blocked] 浏览器禁止了存储，你的昵称只能保留到页面关闭。
    }
library_browser_refused =
    { $refusal ->
        [full] 操作失败，浏览器存储已满。
        [failed] 操作失败，浏览器存储出错。
       *[blocked] 操作失败，浏览器禁止了存储。
    }

## What an import came to

library_imported = 已导入 { $count } 局
library_import_known = { $count } 局已存在
library_import_unreadable = { $count } 局已损坏或来自更新的版本
library_import_faulty_settings = 其中的 settings.toml 有误，已保留你的设置
library_statements = { $first }；{ $second }

## Why a file cannot be read or written. Each follows a colon.

library_cause_full = 浏览器存储已满
library_cause_blocked = 浏览器禁止了存储
library_cause_failed = 浏览器存储出错
library_cause_too_much_to_back_up = 你的对局超过了备份的 256 MiB 上限；请在「记录」中导出并删除最长的回放，或在电脑上直接复制数据文件夹
library_cause_settings_too_long = 超过了 1 MiB 的上限
library_cause_not_utf8 = 部分文字会丢失；请另存为 UTF-8
library_cause_read_only = 文件是只读的
library_cause_name_taken = 已有同名文件，且不是备份；请换个名称
library_cause_not_a_backup = 这不是 fourfall 的备份
library_cause_backup_too_long = 超过了 256 MiB 的上限
library_cause_backup_damaged = 文件不完整或被改动过
library_cause_backup_newer = 它来自更新版本的 fourfall；请更新游戏
library_unreadable_folder = 无法读取 { $folder } 文件夹：{ $cause }
library_unreadable = 无法读取：{ $cause }
library_unreadable_file = 无法读取 { $name }：{ $cause }

## The coach: parts that several sentences share

coach_part_count =
    { $count ->
        [1] 一
        [2] 两
        [3] 三
        [4] 四
        [5] 五
        [6] 六
        [7] 七
        [8] 八
        [9] 九
       *[other] { " " }{ $count }{ " " }
    }
coach_part_wanted_count =
    { $wanted ->
        [1] 一
        [2] 两
        [3] 三
        [4] 四
        [5] 五
        [6] 六
        [7] 七
        [8] 八
        [9] 九
       *[other] { " " }{ $wanted }{ " " }
    }
coach_part_clear =
    { $clear ->
        [single] 消一
        [double] 消二
        [triple] 消三
        [quad] 消四
        [t_spin] { " " }T 旋
        [t_spin_single] { " " }T 旋消一
        [t_spin_double] { " " }T 旋消二
        [t_spin_triple] { " " }T 旋消三
        [mini] 迷你 T 旋
        [mini_single] 迷你 T 旋消一
        [mini_double] 迷你 T 旋消二
        [mini_triple] 迷你 T 旋消三
       *[none] 零消行
    }
coach_part_other_clear =
    { $other_clear ->
        [single] 消一
        [double] 消二
        [triple] 消三
        [quad] 消四
        [t_spin] { " " }T 旋
        [t_spin_single] { " " }T 旋消一
        [t_spin_double] { " " }T 旋消二
        [t_spin_triple] { " " }T 旋消三
        [mini] 迷你 T 旋
        [mini_single] 迷你 T 旋消一
        [mini_double] 迷你 T 旋消二
        [mini_triple] 迷你 T 旋消三
       *[none] 零消行
    }

## The review: titles of findings

coach_reason_topped_out = 触顶
coach_reason_blocked_well = 堵住了井
coach_reason_spoiled_spin = 毁了 T 坑
coach_reason_buried_gap = 埋住了下一个缺口
coach_reason_covered_hole = 盖出了空洞
coach_reason_missed_quad = 错过消四
coach_reason_no_place_for_next = 下一块没处放
coach_reason_second_well = 多留了一口井
coach_reason_missed_all_clear = 错过全消
coach_reason_wasted_t = 浪费了 T 块
coach_reason_ignored_garbage = 没抵消垃圾行
coach_reason_broke_back_to_back = 断了 B2B
coach_reason_burned = 烧行
coach_reason_missed_set_up = 错过强力消行
coach_reason_missed_dig = 没挖垃圾行
coach_reason_dropped_combo = 断了连击
coach_reason_rough = 堆得不平整
coach_reason_weaker = 有更好的落点
coach_reason_pause = 停顿
coach_reason_finesse = 多按了键

## The review: what went wrong with a placement, and what was better

coach_finding_spins =
    { coach_part_flaw }；{ coach_part_better_piece }本可以转进去消{ $lines ->
        [1] 一行
        [2] 两行
        [3] 三行
       *[other] { " " }{ $lines } 行
    }
coach_finding_clears = { coach_part_flaw }；{ coach_part_better_piece }本可以打出{ coach_part_clear }
coach_finding_fits =
    { coach_part_flaw }；{ coach_part_better_piece }本可以{ $orientation ->
        [upright] 竖放
        [flat] 平放
       *[square] 放
    }在{ coach_part_location }{ $contrast ->
        [under_overhang] ，塞到屋檐下
        [turned_other_way] ，换个朝向
        [lower] ，位置更低
        [higher] ，位置更高
       *[none] { "" }
    }
coach_finding_sets_up = { $finding }，为{ coach_part_clear }铺路
coach_finding_pause = 这一块停顿了 { $seconds } 秒，而你平时只用 { $usual } 秒
coach_part_flaw =
    { $flaw ->
        [topped_out] 触顶了
        [blocked_well]
            { $availability ->
                [in_hold] 暂存里有 I 块，却堵住了井
                [next] 下一块就是 I，却堵住了井
               *[later] 堵住了井
            }
        [spoiled_spin]
            { $count ->
                [3]
                    { $availability ->
                        [in_hold] 暂存里有 T 块，却毁了 T 旋消三
                        [next] 下一块就是 T，却毁了 T 旋消三
                       *[later] 毁了一个 T 旋消三
                    }
               *[2]
                    { $availability ->
                        [in_hold] 暂存里有 T 块，却毁了 T 旋消二
                        [next] 下一块就是 T，却毁了 T 旋消二
                       *[later] 毁了一个 T 旋消二
                    }
            }
        [buried_gap] 压住了垃圾行的下一个缺口
        [buried_gap_printed] 压住了垃圾行的下一个缺口
        [missed_quad] 消四已经就绪，却把 I 块用在了别处
        [no_place_for_next] 没给紧接着的 { $flaw_piece } 块留下合适的位置
        [second_well] 又留出了一口{ coach_part_count }行深的井
        [missed_all_clear]
            { $count ->
                [1] 错过了全消
               *[other] 错过了只差{ coach_part_count }块的全消
            }
        [wasted_t]
            { $count ->
                [3] T 旋消三已经就绪，却浪费了 T 块
               *[2] T 旋消二已经就绪，却浪费了 T 块
            }
        [ignored_garbage] 有{ coach_part_count }行垃圾即将升起，却没有消行
        [broke_back_to_back] 一次普通消行断了 B2B
        [burned] 烧掉了{ coach_part_count }行
        [missed_set_up]
            { $count ->
                [1] 错过了{ coach_part_other_clear }
               *[other] 错过了只差{ coach_part_count }块的{ coach_part_other_clear }
            }
        [missed_dig] 错过了挖掘的机会
        [dropped_combo] 断了连击
        [rough] 堆得高低不平
        [weaker] 让后面的方块更难发挥
       *[covered_hole]
            { $count ->
                [1] 盖出了一个空洞
               *[other] 盖住了{ coach_part_count }个空格
            }
    }
coach_part_better_piece =
    { $source ->
        [hold] 用暂存换出的 { $piece } 块
       *[in_play] { $piece } 块
    }
coach_part_location =
    { $location ->
        [left] 往左{ coach_part_distance }的地方
        [right] 往右{ coach_part_distance }的地方
        [one_column] 第 { $first } 列
        [two_columns] 第 { $first }、{ $last } 列
       *[more_columns] 第 { $first } 到 { $last } 列
    }
coach_part_distance =
    { $distance ->
        [1] 一列
        [2] 两列
        [3] 三列
        [4] 四列
        [5] 五列
        [6] 六列
        [7] 七列
        [8] 八列
        [9] 九列
       *[other] { " " }{ $distance } 列
    }

## Finesse

coach_extra_presses =
    按了{ $used ->
        [1] 一
        [2] 两
        [3] 三
        [4] 四
        [5] 五
        [6] 六
        [7] 七
        [8] 八
        [9] 九
       *[other] { " " }{ $used_digits }{ " " }
    }次键，其实{ $count ->
        [0] 不用按
       *[other] 只需{ coach_part_count }次
    }：{ $presses }
coach_off_target = 没落在目标上。正确按法：{ $presses }
coach_press_list = { $list }、{ $next }
coach_press_none = 直接落下
coach_press_clockwise = 顺时针转
coach_press_counter_clockwise = 逆时针转
coach_press_half_turn = 转 180 度
coach_press_tap_left = 点按左
coach_press_tap_right = 点按右
coach_press_slide_left = 长按左
coach_press_slide_right = 长按右
coach_press_soft_drop = 软降

## The lesson's steps

coach_lesson_hard_drop = 把方块落进缺口。一行填满就会消除。
coach_lesson_shift = 把方块向左移到轮廓上方，再落下。
coach_lesson_slide_to_wall = 一直向右移，方块就会滑到墙边。
coach_lesson_turn_clockwise = 顺时针旋转方块，让它放得进去。
coach_lesson_turn_counter_clockwise = 方块也能反方向转。
coach_lesson_tuck = 把方块软降到底，平移到屋檐下，再落下。
coach_lesson_hold = 暂存这一块，留着以后用。把下一块竖着放进缺口：一次四行就是消四。

## Why a fumen cannot be read or written

coach_fumen_missing = 这不是 Fumen；请粘贴含有 v115@ 的字符串或完整链接
coach_fumen_version = 这是 { $version } 版的 Fumen；请在编辑器中重新保存，得到带 v115@ 的版本
coach_fumen_character = Fumen 中有不该出现的字符 { $character }；请重新复制
coach_fumen_cut_short = Fumen 在第 { $page } 页中断了；请完整复制
coach_fumen_too_many_cells = Fumen 的第 { $page } 页已损坏：场地的格子太多
coach_fumen_unknown_colour = Fumen 的第 { $page } 页已损坏：有格子的颜色无效
coach_fumen_piece_outside = Fumen 的第 { $page } 页已损坏：方块在场地之外
coach_fumen_too_long = Fumen 超过了 1,000,000 字节或 10,000 页的上限
coach_fumen_too_high = 堆叠有 { $rows } 行高，而 Fumen 只能容纳 { $most } 行

## Puzzles: difficulties, goals and failures

coach_difficulty_beginner = 入门
coach_difficulty_easy = 简单
coach_difficulty_medium = 中等
coach_difficulty_hard = 困难
coach_goal_lines = 消除{ coach_part_count }行。
coach_goal_clear = 打出{ coach_part_clear }。
coach_goal_clear_twice = 打出两次{ coach_part_clear }。
coach_goal_two_clears = 打出{ coach_part_clear }和{ coach_part_other_clear }。
coach_goal_combo = 连续{ coach_part_count }块都要消行。
coach_goal_perfect_clear = 清空场地，完成全消。
coach_failure_topped_out = 堆叠触顶了。
coach_failure_no_lines = 一行也没消掉。
coach_failure_too_few_lines = 只消了{ coach_part_count }行，目标是{ coach_part_wanted_count }行。
coach_failure_combo_too_short = 只有{ coach_part_count }块连续消行，目标是{ coach_part_wanted_count }块。
coach_failure_no_perfect_clear = 方块用完了，场地还没清空。
coach_failure_wrong_clear = 刚才是{ coach_part_clear }，目标是{ coach_part_other_clear }。
coach_failure_missing_clear = 方块用完了，还没打出{ coach_part_clear }。

## Titles and hints of the beginner puzzles

coach_puzzle_wall_kick_title = 踢墙入门
coach_puzzle_wall_kick_hint = 把 T 块降下去，移到墙边，再顺时针转。这一转会把它踢进缺口。
coach_puzzle_hook_title = 挂钩
coach_puzzle_hook_hint = 把 L 块竖起来，短脚朝上。
coach_puzzle_tuck_title = 屋檐之下
coach_puzzle_tuck_hint = 方块落地后还能平移。把第一个 O 块软降到底，再向左移。
coach_puzzle_first_quad_title = 第一次消四
coach_puzzle_first_quad_hint = 把最右一列留给 I 块。
coach_puzzle_save_the_i_title = 留住 I 块
coach_puzzle_save_the_i_hint = I 块来得太早，先暂存起来。
coach_puzzle_first_t_spin_title = 第一次 T 旋
coach_puzzle_first_t_spin_hint = 让 T 块朝右，降进 T 坑，再顺时针转一次。
coach_puzzle_clean_sweep_title = 一扫而空
coach_puzzle_clean_sweep_hint = 第二个 J 块要和第一个上下颠倒。
coach_puzzle_first_combo_title = 三连消
coach_puzzle_first_combo_hint = 每一块都要消行，都不用旋转。

## Titles and hints of the easy puzzles

coach_puzzle_t_spin_single_title = 换个方向
coach_puzzle_t_spin_single_hint = 屋檐在右边，所以 T 块要朝左进去。
coach_puzzle_mini_title = 迷你旋
coach_puzzle_mini_hint = 先让 T 块贴墙平着落地，然后再转。
coach_puzzle_s_twist_title = S 旋
coach_puzzle_s_twist_hint = 顺时针转，把 S 块降到底，再顺时针转一次。
coach_puzzle_z_twist_title = Z 旋
coach_puzzle_z_twist_hint = 它是 S 旋的镜像：两次都逆时针转。
coach_puzzle_j_twist_title = J 旋
coach_puzzle_j_twist_hint = 把 J 块竖在开口左侧，落地后再转。
coach_puzzle_raise_the_roof_title = 搭个屋檐
coach_puzzle_raise_the_roof_hint = T 旋需要屋檐。让 O 块悬在 T 坑的一端上方。
coach_puzzle_one_piece_slot_title = 一块成坑
coach_puzzle_one_piece_slot_hint = S 块平放在左边，既是墙又是屋檐。
coach_puzzle_spadework_title = 开挖
coach_puzzle_spadework_hint = 把 S 块竖进第一个缺口。消行后，J 块的缺口就露出来了。
coach_puzzle_two_row_sweep_title = 最后一块
coach_puzzle_two_row_sweep_hint = 把 I 块横在 J 块背上，再让 L 块从墙边转进去。

## Titles and hints of the medium puzzles

coach_puzzle_l_keyhole_title = 钥匙孔
coach_puzzle_l_keyhole_hint = 把 L 块的长边插进钥匙孔，短脚朝左，再顺时针转。
coach_puzzle_i_twist_title = I 旋
coach_puzzle_i_twist_hint = 逆时针把 I 块竖起来，放进竖井左侧，到底后再转回去。
coach_puzzle_t_spin_triple_title = T 旋消三
coach_puzzle_t_spin_triple_hint = 把 T 块平着移到屋檐下，再顺时针转。它会被踢下去两行。
coach_puzzle_l_triple_title = L 旋消三
coach_puzzle_l_triple_hint = T 旋消三的踢墙，L 块也能用。
coach_puzzle_z_triple_title = Z 旋消三
coach_puzzle_z_triple_hint = 把 Z 块平着移到屋檐下，再逆时针转。
coach_puzzle_triple_roof_title = 消三的屋檐
coach_puzzle_triple_roof_hint = 屋檐和 T 坑之间要空出一行。
coach_puzzle_back_to_back_title = B2B
coach_puzzle_back_to_back_hint = T 旋之后井才会打开。该先放哪一块？
coach_puzzle_patient_t_title = 耐心的 T 块
coach_puzzle_patient_t_hint = 暂存 T 块。用 I 块做屋檐，用 L 块填满那一行。
coach_puzzle_four_wide_title = 四宽
coach_puzzle_four_wide_hint = 每块消一行，并给下一块留好位置。I 块要平放。
coach_puzzle_three_to_go_title = 还差三块
coach_puzzle_three_to_go_hint = 把 I 块竖在左边。S 块最后转进去。

## Titles and hints of the hard puzzles

coach_puzzle_double_then_triple_title = 先消二，再消三
coach_puzzle_double_then_triple_hint = 让 T 块朝右贴着左墙降下去，然后一直逆时针转。第一个 T 块还能再往下沉一次。
coach_puzzle_triple_then_double_title = 先消三，再消二
coach_puzzle_triple_then_double_hint = 消三的屋檐也是消二的屋檐。两次之间，用 L 块填满那一行。
coach_puzzle_from_scratch_title = 从零搭起
coach_puzzle_from_scratch_hint = T 块最后会在第 6 列朝下。把 Z 块竖在 J 块上做屋檐。
coach_puzzle_narrow_the_slot_title = 收窄 T 坑
coach_puzzle_narrow_the_slot_hint = 把第一个 T 块朝下放掉，给第二个留出平移进去的空间。
coach_puzzle_seven_in_a_row_title = 七连消
coach_puzzle_seven_in_a_row_hint = 先把 T 块朝下放，S 块一直暂存到最后。
coach_puzzle_four_to_go_title = 还差四块
coach_puzzle_four_to_go_hint = 暂存 L 块，先把 O 块放在角落。Z 块最后放。
coach_puzzle_five_to_go_title = 还差五块
coach_puzzle_five_to_go_hint = 把 I 块竖在墙边，L 块平放在它旁边。
coach_puzzle_six_to_go_title = 还差六块
coach_puzzle_six_to_go_hint = 把 J 块平放在角落，再把 S 块转进它旁边。

## The journey

star_beat_rival = 战胜对手
star_first_to_lines = 率先消除 { $count } 行
star_first_to_score = 率先得到 { $count } 分
star_lines = 消除 { $count } 行
star_garbage = 消除 { $count } 个灰色行
star_score = 得到 { $count } 分
star_level = 升到 { $level } 级
star_last_seconds = 坚持 { $count } 秒
star_spins = 完成 { $count } 次旋消
star_combo = 打出 { $count } 连击
star_chain = 引发 { $count } 连锁
star_all_clears =
    { $count ->
        [1] 清空场地
        [2] 清空场地两次
       *[other] 清空场地 { $count } 次
    }
star_at_once =
    { $times ->
        [1] 一次消除 { $lines } 行
        [2] 两次同时消除 { $lines } 行
       *[other] { $times } 次同时消除 { $lines } 行
    }
star_attack = 打出 { $count } 行攻击
star_within_pieces = 在 { $count } 块内完成
star_within_seconds = 在 { $count } 秒内完成
star_no_singles = 从不只消一行
chapter_1_name = 晨曦
stage_sunrise_title = 日出
stage_sunrise_hint = 把一行从左到右填满，它就会消除。把第一个正方块直接落进缺口吧。
stage_keyholes_title = 钥匙孔
stage_keyholes_hint = 前三个方块各有一个合适的缺口。转到轮廓对上了，再落下。
stage_pebbles_title = 鹅卵石
stage_pebbles_hint = 小场地里的小方块。保持顶部平整，别盖住缺口。
stage_four_at_once_title = 一次四行
stage_four_at_once_hint = 把长条竖起来，落进缺口。这一列要空着，留给下一根长条。
stage_pastel_title = 粉彩清晨
stage_pastel_hint = 一款经典，七种方块齐上阵。没有暂存，方块落地后很快就会固定。
stage_hare_title = 瞌睡的野兔
stage_hare_hint = 你的第一个对手一点也不着急。赶在野兔之前消除十行吧。
chapter_2_name = 密林
stage_squirrel_title = 松鼠的粮仓
stage_squirrel_hint = 长条来得太早。按暂存把它收好，填上方形缺口，再把它换回来。
stage_dig_in_title = 往下挖
stage_dig_in_hint = 每个灰色行都有一个缺口。先填最上面的，尽量别埋住下一个。小方块最好挖。
stage_hollow_trunk_title = 空心树干
stage_hollow_trunk_hint = 只有四列。一块接一块地消行，就是连击。
stage_cascade_title = 落石
stage_cascade_hint = 一款经典：消行后，上面的方块会掉进缺口，可能再次消行。没有暂存和硬降。
stage_giants_title = 参天巨松
stage_giants_hint = 巨大的方块很快就会塞满场地。把它们放平，尽早消行。
stage_fox_title = 狐狸
stage_fox_hint = 和狐狸比得分。每块得 50 分，一次消多行得分高得多，还能给对方送去灰色行。
chapter_3_name = 远海
stage_rising_tide_title = 涨潮
stage_rising_tide_hint = 每隔几秒就升起一个灰色行。别堵住它的缺口，把水排出去。
stage_sea_caves_title = 海蚀洞
stage_sea_caves_hint = 用软降把正方块降到底，再横着滑进洞里。
stage_waves_title = 海浪
stage_waves_hint = 折线块滚滚而来。把它们竖起来，同类叠同类。放错了就用长条补救。
stage_minimal_title = 纸船
stage_minimal_hint = 一款经典，没有暂存，只能看到下一块。不管来什么，都要有地方放。
stage_horizon_title = 海平线
stage_horizon_hint = 一片又宽又浅的海。按住左或右，方块就会一路滑到头。
stage_shark_title = 鲨鱼
stage_shark_hint = 现在每次消行都会给对方送去灰色行。让鲨鱼的堆叠触顶，你就赢了。
chapter_4_name = 沙丘
stage_pyramid_title = 金字塔
stage_pyramid_hint = 填平两侧的斜坡，金字塔就会一行行变矮。折线块正好配台阶。
stage_twist_title = 转进去
stage_twist_hint = 把正方块落进左边的缺口。让 T 块竖着朝右，贴着屋檐降下去，再转一下。
stage_mirage_title = 海市蜃楼
stage_mirage_hint = 方块会慢慢消失。堆得平，要记的就少；相信轮廓就好。
stage_roof_title = 搭屋檐
stage_roof_hint = 用正方块盖住 T 坑上方的一角，再把 T 块转到它下面。之后试着自己搭一个。
stage_mono_title = 古老的石头
stage_mono_hint = 一款经典，没有预览，没有暂存，也没有硬降。用软降可以加快下落。
stage_sphinx_title = 狮身人面像
stage_sphinx_hint = 这里的 T 旋威力极大，而狮身人面像不会用。你的第一个 T 坑已经备好了。
chapter_5_name = 夜之城
stage_arcade_title = 霓虹街机厅
stage_arcade_hint = 一款经典：每撞一次墙或方块就扣一分。没有暂存、硬降和预览。
stage_skyline_title = 天际线
stage_skyline_hint = 填满高楼之间的街道。看好后面的方块，给每条街留下合适的那一块。
stage_rush_hour_title = 高峰时段
stage_rush_hour_hint = 每消三行，方块就落得更快。堆得低一些，给自己留出时间。
stage_back_alley_title = 后巷
stage_back_alley_hint = 两边的墙已经砌好。把每一块落进巷子，块块都消行，别让连击断掉。
stage_power_cut_title = 停电
stage_power_cut_hint = 没有轮廓，也没有预览。数好列数，再暂存一块好用的备着。
stage_cat_title = 流浪猫
stage_cat_hint = 这里的连击威力很大。留出两三列宽的空隙，在旁边堆高，再一块接一块地消。
chapter_6_name = 落雪
stage_fresh_snow_title = 新雪
stage_fresh_snow_hint = 消得一格不剩，就是全消。三块就能填满两行，两个相同的方块常常能配成对。
stage_avalanche_title = 雪崩
stage_avalanche_hint = 消掉最上面一行，松动的积雪就会塌下来。落下的雪可能再填满别的行，这就是连锁。
stage_snowflakes_title = 雪花
stage_snowflakes_hint = 这些方块每个有五格。长条一次能消五行。
stage_black_ice_title = 暗冰
stage_black_ice_hint = 方块一出现就落地，然后才能滑动。把中间堆高，它们才能滑向两边。
stage_descent_title = 下山
stage_descent_hint = 一开局就快到顶了。别慌，能消哪行就消哪行，一步步往下走。
stage_yeti_title = 雪人
stage_yeti_hint = 雪人的攻击又重又慢。趁场地旁的警示条亮着时消行，就能把它们化掉。
chapter_7_name = 极光
stage_ribbons_title = 光带
stage_ribbons_hint = 一次又一次地消四，中间不夹小的消行，得分就会多一半。
stage_corkscrew_title = 螺旋
stage_corkscrew_hint = 先填右边的缺口。把 T 块平着降下去，向左移到屋檐下，再顺时针转。
stage_ghost_lights_title = 幽光
stage_ghost_lights_hint = 方块转眼就会消失。在心里记住堆叠顶部的形状，让轮廓来提醒你。
stage_dancers_title = 舞者
stage_dancers_hint = 这里所有方块都能旋消。把它转进动弹不得的位置，同时消掉一行。
stage_echo_title = 回声
stage_echo_hint = 你的攻击会变成灰色行回到自己身上。强力消行一个接一个，就能抵消它们。
stage_wolf_title = 狼
stage_wolf_hint = 连续的旋消和消四可以蓄力。下一次普通消行会把它全部释放。
chapter_8_name = 太空
stage_weightless_title = 失重
stage_weightless_hint = 方块不会下落，但你只有 60 块。T 旋和消四能让每一块得分最多。
stage_asteroids_title = 小行星
stage_asteroids_hint = 岩石悬在半路。绕过它们，钻到它们下面，把它们也拼进要消的行里。
stage_visitors_title = 天外来客
stage_visitors_hint = 奇形怪状的方块降临了。给大块留足空间，用小块填补缺口。
stage_countdown_title = 倒计时
stage_countdown_hint = 三分钟消四十行。趁上一块还在下落，就想好下一块放哪里。
stage_re_entry_title = 重返大气层
stage_re_entry_hint = 方块越来越快，地面不断上升。能消就消，撑过两分钟。
stage_machine_title = 机器
stage_machine_hint = 你会的招数它都会。保持低位，备好攻击，趁它堆高时出手。
today_dig_no_hold_title = 不用暂存，挖掘 18 行
today_narrow_title = 五列场地两分钟
today_giant_pieces_title = 巨大方块消五十行
today_flood_title = 边涨边挖 24 行
today_chains_title = 连锁两分钟
today_fading_title = 方块渐隐，消三十行
today_eighty_pieces_title = 用 80 块拿高分
today_five_cells_title = 五连块消 30 行
today_no_previews_title = 没有预览，消三十行
today_tiny_pieces_title = 小小方块两分钟
today_ice_title = 冰面上消三十行
today_one_way_title = 只能右转，消三十行
today_speeding_title = 每三行加速一次

## Modes

mode_marathon_name = 马拉松
mode_marathon_summary = 每十行加速一次
mode_sprint_name = 竞速
mode_sprint_summary = 尽快消除 40 行
mode_lines_summary = 尽快消除 { $lines } 行
mode_ultra_name = 限时
mode_ultra_summary = 两分钟内冲高分
mode_challenge_name = 挑战
mode_challenge_summary = 十分钟内冲高分
mode_dig_name = 挖掘
mode_dig_summary = 尽快挖穿垃圾行
mode_master_name = 大师
mode_master_summary = 方块落地即锁定
mode_pentomino_name = 五连块
mode_pentomino_summary = 每块五格，十八种形状
mode_zen_name = 禅
mode_zen_summary = 没有重力，也不会输
mode_cascade_name = 落石
mode_cascade_summary = 碎石下落，引发连锁
mode_arcade_name = 街机
mode_arcade_summary = 每撞一次扣一分
mode_pastel_name = 粉彩
mode_pastel_summary = 色彩柔和，一行一分
mode_minimal_name = 简约
mode_minimal_summary = 明亮清爽，连续消四
mode_mono_name = 黑白
mode_mono_summary = 灰底黑块，没有预览
mode_retro_name = 复古
mode_retro_summary = 1989 年的主机规则
mode_grade_name = 段位
mode_grade_summary = 1998 年的街机规则
mode_versus_name = 对战
mode_versus_summary = 消行攻击对手
mode_league_name = 联赛
mode_league_summary = 连击倍增，蓄力爆发
mode_four_wide_name = 四宽
mode_four_wide_summary = 在窄场地里打连击
mode_invisible_name = 隐形
mode_invisible_summary = 堆叠会渐渐消失
mode_big_name = 巨块
mode_big_summary = 双倍大小的方块
mode_survival_name = 生存
mode_survival_summary = 顶住不断升起的垃圾行
mode_backfire_name = 反噬
mode_backfire_summary = 攻击会回到自己身上
mode_spins_only_name = 仅限旋消
mode_spins_only_summary = 每次消行都必须是旋消

## The computer's levels, from the weakest

level_novice_name = 新手
level_novice_summary = 又慢又犹豫，常留空洞
level_casual_name = 休闲
level_casual_summary = 不慌不忙，每次消一两行
level_steady_name = 稳健
level_steady_summary = 会看下一块，会攒消四
level_keen_name = 进阶
level_keen_summary = 每秒一块，消四接连不断
level_skilled_name = 熟练
level_skilled_summary = 会塞屋檐、T 旋和连击
level_expert_name = 高手
level_expert_summary = 提前算四块，很少浪费
level_master_name = 大师
level_master_summary = 看遍所有预览，有冠军的手速
level_machine_name = 机器
level_machine_summary = 快过任何人的手

## Why another program forfeits

bot_malformed = 发送了不符合机器人协议的内容：{ $error }
bot_queue_too_long = 发送了不符合机器人协议的内容：序列最多 { $pieces } 块
bot_start_too_large = 发送了不符合机器人协议的内容：开局最多 { $rows } 行、{ $pieces } 块
bot_refused = 拒绝了规则：{ $reason }
bot_timed_out = 在 { $seconds } 秒内没有回应
bot_no_move = 找不到落点
bot_illegal_move =
    { $rotation ->
       *[north] 选择了违规落点：{ $piece } 块朝上，位于 ({ $x }, { $y })
        [east] 选择了违规落点：{ $piece } 块朝右，位于 ({ $x }, { $y })
        [south] 选择了违规落点：{ $piece } 块朝下，位于 ({ $x }, { $y })
        [west] 选择了违规落点：{ $piece } 块朝左，位于 ({ $x }, { $y })
    }
bot_bad_command = 不是有效的命令：内容为空，或引号没有闭合
bot_not_started = 无法启动：{ $error }
bot_ended = 已退出（{ $status }）
bot_closed = 关闭了输出
bot_not_reading = 不再读取输入
bot_line_too_long = 发送了超过 { $bytes } 字节的一行
bot_unreadable = 无法读取：{ $error }

## Why there is no sound

no_sound_no_server = 游戏将静音运行：找不到 PulseAudio 或 PipeWire 服务
no_sound_no_device = 游戏将静音运行：找不到音频设备
no_sound_no_web_audio = 游戏将静音运行：此浏览器不支持 Web Audio
no_sound_would_not_open = 游戏将静音运行：无法打开音频设备
no_sound_lost = 游戏将静音运行：音频设备已断开

## Why a replay or an unfinished game cannot be opened

replay_error_empty = 回放不可用：文件是空的
replay_error_other_file = 回放不可用：这是其他类型的文件
replay_error_cut_short = 回放不可用：文件不完整
replay_error_format_zero = 回放不可用：文件已损坏，不存在格式 0
replay_error_bad_checksum = 回放不可用：校验和有误，文件不完整或被改动过
replay_error_altered_journal = 回放不可用：校验和有误，文件被改动过
replay_error_trailing_bytes = 回放不可用：结尾之后有多余内容
replay_error_malformed = 回放不可用：内容格式有误
replay_error_out_of_range = 回放不可用：有数值超出范围
replay_error_unknown_input = 回放不可用：含有未知操作
replay_error_bad_name = 回放不可用：玩家昵称太长，或不是纯文本
replay_error_too_large = 回放不可用：超过了 8 MiB 的上限
replay_error_journal_too_large = 回放不可用：超过了 48 MiB 的上限
replay_error_too_long = 回放不可用：超过了 30 天或 1,000,000 块的上限
replay_error_too_many_inputs = 回放不可用：超过了 4,000,000 次操作的上限
replay_error_late_input = 回放不可用：有操作发生在 30 天的上限之后
replay_error_wrong_result = 回放不可用：按其中的操作得不出所记的成绩
replay_error_wrong_round = 回放不可用：按其中的操作得不出所记的攻击或胜负
replay_error_different_games = 回放不可用：双方不属于同一局对战
replay_error_different_ends = 回放不可用：双方没有同时结束
replay_error_no_verdict = 回放不可用：没有胜负结果
replay_error_other = 回放不可用：{ $error }
replay_error_newer_format = 需要更新 fourfall 才能读取格式 { $number }
replay_error_newer_rules = 需要更新 fourfall 才能支持第 { $number } 版规则
replay_error_newer_sheet = 需要更新 fourfall 才能支持它的规则表
replay_error_newer_match = 需要更新 fourfall 才能支持它所属的比赛
replay_error_newer_import = 需要更新 fourfall 才能支持导入的对局
replay_error_newer_mode = 需要更新 fourfall 才能支持模式 { $name }
replay_error_newer_players = 需要更新 fourfall 才能支持 { $players } 名玩家

## Online: names, room codes and addresses that are refused

online_name_control = 昵称不能含有控制字符
online_name_too_long = 昵称最多 { $count } 个字符
online_name_blank = 昵称至少要有一个文字或数字
online_name_checking = 正在查询昵称 { $name } 是否可用……
online_name_taken = 昵称 { $name } 已被占用。请换一个；如果它本来就是你的，请导入备份。
online_code_length = 房间码是 { $count } 位字母或数字；请输入房间码，或粘贴链接
online_code_character = 房间码里不会有 { $character }；请核对
online_address_host = 服务器地址中没有可用的主机和端口；示例：{ $example }
online_address_scheme = 服务器地址既不是 http 也不是 https；示例：{ $example }
online_address_path = 服务器地址的路径不符合 URL 的要求；示例：{ $example }

## Online: why a request or a room failed

online_unreachable_timeout = 无法连接服务器：没有响应
online_unreachable_closed = 无法连接服务器：对方断开了连接
online_unreachable_busy = 无法连接服务器：服务器繁忙，请稍后再试
online_unreachable_no_rooms = 无法连接服务器：此地址不提供房间（HTTP { $status }）
online_unreachable_proxy = 无法连接服务器：{ $variable } 必须指向 HTTP 代理
online_unreachable_unexplained = 无法连接服务器：连接失败
online_unreachable_system = 无法连接服务器：{ $error }
online_not_fourfall = 响应不是来自 fourfall 服务器；请核对地址
online_server_down = 没有 fourfall 服务器响应（HTTP { $status }）；请稍后再试
online_wrong_address = 没有 fourfall 服务器响应（HTTP { $status }）；请核对地址
online_unknown_board = 服务器更新后才会有此模式的排行榜
online_refused_name_taken = 昵称 { $name } 已被别人占用；请换一个
online_refused_no_route = 服务器不支持此请求；请更新服务器
online_refused_too_big = 回放超过了 1 MiB 的上限
online_refused_too_long = 对局超过了 24 小时或 100,000 块的上限
online_refused_too_slow = 回放没有传完；请重试
online_refused_custom = 改过规则的自定义游戏不计排名
online_refused_set_up = 从指定的场地、序列或时刻开始的对局不计排名
online_refused_versus = 与对手较量的回合不计排名
online_refused_other_daily = 这不是此服务器的每日一局
online_refused_not_found = 服务器上没有这项内容
online_refused_newer = 需要先更新服务器
online_refused_too_fast = 此地址的请求过于频繁；请稍后再试
online_refused_busy = 服务器繁忙；请稍后再试
online_refused_fault = 服务器出错，原因见其日志；请稍后再试
online_room_left = 你已离开房间
online_room_not_fourfall = 响应不是来自 fourfall 服务器
online_room_out_of_sync = 游戏和服务器对本回合的判定不一致；请把两者都更新
online_room_update_game = 游戏的协议版本是 { $game }，服务器是 { $server }；请更新游戏
online_room_update_server = 游戏的协议版本是 { $game }，服务器是 { $server }；请更新服务器
online_room_rules_update_server = 服务器版本太旧，不支持这套规则。请选择「对战」，或请人更新服务器。
online_room_rules_update_game = 更新游戏后才能使用这个房间的规则
online_room_rules_too_long = 房间的规则表最多 { $bytes } 字节，请缩短它的固定序列。

## Online: waiting for the server, and watching a leaderboard's games

online_try_again = 重试
online_daily_interrupted = 当时打开了别的界面，每日一局没有开始。
online_replay_title = { $name } 的{ $title }回放
online_played_by = 玩家：{ $name }

## Online: a backup's name, in the question whether to import it

online_import_games_and_name = 对局和昵称
online_import_name = 备份中还有昵称 { $name } 的使用权。选「仅对局」则不导入它。
online_import_other_name = 备份的昵称是 { $name }，你的仍是 { $own }。之后可在「联机」中改为 { $name }，但选了「仅对局」就不行。
online_import_other_server = 备份的昵称 { $name } 只在服务器 { $server } 上有效。选「仅对局」则不导入它。

## Online: a game that was posted to a leaderboard

online_posted_below_best = 已上传到排行榜（{ $board }）。你的最佳成绩排第 { $place } 名
online_posted_among_games = 已上传到排行榜（{ $board }），在所有对局中排第 { $place } 名
online_posted_already = 这一局已经上传过了

## Online: a game that was not posted to a leaderboard

online_post_later = 这一局将稍后上传。{ $reason }
online_post_name_taken = { $reason }。在「联机」中更换昵称后，这一局就会上传。
online_post_needs_update = 服务器更新后才能接收这一局，届时再上传。
online_post_refused = 未上传：{ $reason }

## Online: a match won by forfeit

online_forfeit_left = { $loser } 已离开
online_forfeit_stayed_away = { $loser } 没能及时回来
online_forfeit_dropped = { $loser } 掉线次数过多
online_forfeit_lagged = { $loser } 延迟过高
online_forfeit_broke_rules = { $loser } 发送了规则不允许的操作

## Online: why online.json cannot be read

online_accounts_damaged = 文件已损坏（{ $detail }）；请修复或移走它
online_accounts_newer = 需要更新 fourfall 才能读取格式 { $format }

## Drawn by both the window and the terminal

draw_hold = 暂存
draw_next = 预览
draw_no_keys = 无
draw_review = 复盘
draw_review_remarks = 问题出在哪里
draw_legend_played = 实际
draw_legend_better = 更好
review_clean = 没什么可挑剔的，打得很干净。

## Drawn in the window

gui_piece_counts = 块数
gui_remark_compact = { $piece }，{ $time }：{ $remark }
gui_inline_keys = { $action }：[{ $keys }]

## Spoken by a screen reader, in the window and the browser

gui_label_and_value = { $label }：{ $value }
gui_figure = { $label } { $value }
gui_spoken_sequence = { $first }。{ $second }
gui_stepper_less = { $label }：减少
gui_stepper_more = { $label }：增加
gui_pause = 暂停
gui_countdown = { $seconds } 秒后开始
gui_rounds_won = { $name }：{ $wins } 胜
gui_record_row = { $name }，{ $result }，{ $age }
gui_review_working = 教练正在复盘
gui_remark_spoken = { $time }，{ $piece }：{ $remark }
gui_play_in_well = 在这个场地里玩
gui_remove_key = 从「{ $control }」移除 { $key }
gui_brush = 画笔 { $letter }

## Drawn in the terminal

tui_too_small = fourfall 需要 { $needed } 的终端，当前是 { $actual }。
tui_too_small_for_two = 此模式的两个场地需要更大的终端。
tui_pause = 暂停
tui_score = 得分
tui_clears = 消行
tui_legend_harm = 问题所在

## Imported matches

imports_title = 导入的比赛
imports_open = 已导入
imports_match = { $first } 对 { $second }
imports_score = { $first }–{ $second }
imports_score_and_age = { $score } · { $age }
imports_match_help = 导入的比赛不计排名，也不会上传。备份中会包含它们。
imports_choose = 导入比赛
imports_choose_help = 先在 TETR.IO 中下载比赛回放，再在这里选择 .ttrm 文件，或把它拖到页面上。可以一次导入多个。
imports_downloads = 从下载文件夹导入
imports_downloads_help = 先在 TETR.IO 中下载比赛回放。此项会导入下载文件夹中的所有 .ttrm 文件。也可以把文件拖到窗口上。
imports_path = 导入文件或文件夹
imports_path_help = 输入 .ttrm 文件或其所在文件夹的路径。
imports_path_missing = 请先输入路径。
imports_none_in = { $folder } 中没有 .ttrm 文件
imports_you = 你是
imports_analyse = 分析比赛
imports_analyse_help = 教练会逐回合分析双方。
imports_you_help = 你这一方排在前面，比分也先写你的。
imports_you_nobody = 都不是
imports_you_question = 哪位玩家是你？
imports_you_text = 只问这一次。以后想改，可以用任一比赛回合列表下方的「你是」。
imports_you_neither = 都不是
imports_delete = 删除这场比赛
imports_delete_question = 删除这场比赛？
imports_delete_text = 「{ $game }」将从列表中删除，原文件不受影响。
imports_missing = 那场比赛已不存在
imports_heading = 第 { $round } 回合 · { $score } · { $time }
imports_inexact_name = { $name }（有偏差）
imports_match_title = 比赛
imports_match_about = { $game }，{ $score }。{ $about }
imports_next_round = 回合
imports_practise = 练习
imports_round = 第 { $round } 回合
imports_round_won = { $name } 胜，用时 { $time }
imports_kept = 已导入 { $count } 场比赛
imports_known = 这 { $count } 场比赛已经导入过
imports_round_inexact = { $result }，有偏差
imports_round_refused = 无法重现
imports_round_exact = 双方都已按照按键记录重现，与文件中的统计一致。
imports_handling = 使用 { $name } 的手感
imports_handling_help = 把 DAS、ARR 等复制到你的设置中，会先让你过目。
imports_help = 「回合」跳到下一回合，「返回」回到回合列表。「练习」以排在前面的玩家打开当前局面。
hint_round = 回合
hint_practise = 练习
help_key_round = 上一回合、下一回合
figure_attack_per_minute = 每分攻击
figure_attack_per_minute_short = APM
figure_sent = 送出
figure_received = 收到
carried_title = 使用这套手感？
carried_summary = { $name }：DAS { $das } ms，ARR { $arr } ms，DAS 打断 { $cut } ms，软降 { $soft_drop }，防误硬降 { $guard } ms。
carried_soft_drop = 这里软降的算法不同，原来的 { $factor } 已换算成相同的速度。
carried_soft_drop_capped = 该软降比这里除「瞬间」外的最快一档还快。
carried_das_cut = 这里的 DAS 打断在每次旋转和出块后都生效，不只在墙边。
carried_prefer_soft_drop = 未能沿用：软降优先于移动。
carried_buffering = 未能完全沿用：IRS 和 IHS。这里两者共用一项设置，且需按住不放。
carried_done = 手感已更改，可在「设置」中调整。
ttrm_too_long = 超过了 64 MiB 的上限
ttrm_cut_short = 文件不完整；请重新下载
ttrm_foreign = 这不是 TETR.IO 的比赛
ttrm_solo = 这是 TETR.IO 的单人对局（.ttr），而这里只能打开比赛（.ttrm）
ttrm_older = 这是 TETR.IO 的旧格式，无法打开
ttrm_newer = 这是 TETR.IO 的第 { $version } 版格式，需要更新 fourfall
ttrm_malformed = 文件在第 { $line } 行第 { $column } 列损坏
ttrm_no_rounds = 其中没有回合
ttrm_too_many_rounds = 超过了 { $most } 回合的上限
ttrm_kept_damaged = 比赛不可用：文件不完整或被改动过
ttrm_refused_option = 第 { $round } 回合无法重现：选项 { $name } 为 { $value }，暂不支持
ttrm_refused_players = 第 { $round } 回合无法重现：需要两名玩家，实际有 { $count } 名
ttrm_refused_events = 第 { $round } 回合无法重现：事件记录已损坏
ttrm_refused_length = 第 { $round } 回合无法重现：比赛会超过 { $hours } 小时的上限
ttrm_differs = { $name } 的第 { $round } 回合与文件所记不符：{ $detail }
ttrm_differs_pieces = 块数 { $played }，应为 { $stated }
ttrm_differs_lines = 行数 { $played }，应为 { $stated }
ttrm_differs_attack = 攻击 { $played }，应为 { $stated }
ttrm_differs_sent = 送出 { $played } 行，应为 { $stated }
ttrm_differs_received = 收到 { $played } 行，应为 { $stated }
ttrm_differs_board = 最终局面不同

## Goals of the rated puzzles

coach_goal_dig = 消除 { $count } 行垃圾。
coach_goal_height = 活下来：把堆叠降到 { $count } 行。
coach_failure_perfect_clear_lost = 用后面的方块已经无法全消了。
coach_failure_too_little_dug = 只挖了 { $count } 行，目标是 { $wanted } 行。
coach_failure_too_high = 堆叠有 { $count } 行高，不能超过 { $wanted } 行。

## Training

cannot_search = 无法加载电脑对手和教练，请检查网络连接。
study_dealing = 正在出题……
figure_opener = 定式
card_computer_pace = 每秒 { $speed } 块，每分攻击 { $attack }
level_matched = 匹配我
level_matched_summary = 随你的表现和胜负调整水平。
level_matched_player = 陪练
option_computer_speed = 速度
option_speed_usual = 默认
option_speed_value = { $speed }/秒
option_puzzle_theme = 题型
option_dig_rows = 行数
card_rated = 等级分谜题
card_rated_summary = 1,000 多题，由算法定级
card_rated_about = 每题的首次尝试会影响你的等级分。题目的等级分由搜索算法估算，并非来自玩家的成绩。
card_rated_rating = 等级分 { $rating }
rated_first_try = { $goal }本次计等级分。
rated_missed = 这题算作未解出：等级分 { $change }
rated_estimate = ~{ $rating }
rated_change = { $result }等级分 { $change }。
daily_puzzle = 每日一题
daily_puzzle_solved = 已解
challenge_height = 高度
challenge_progress = { $done }/{ $total }
challenge_hint = 有一种解法从轮廓处开始。
challenge_watching = 解法之一。
theme_any = 不限
theme_t_spin = T 旋
theme_all_clear = 全消
theme_dig = 挖掘
theme_combo = 连击
theme_survive = 求生
card_all_clears = 全消
card_all_clears_summary = 真实出块，必定有解
card_all_clears_about = 用最后几块或全部十块清空场地。选「连续」则一个全消接着一个。
card_all_clears_best = 连续 { $count } 次
all_clears_text = 在四行之内清空场地。一定有解。
all_clears_run_title = 连续全消
all_clears_run = 连续
all_clears_in_a_row =
    { $count ->
        [1] 全消！接着来。
       *[other] 连续 { $count } 次全消！
    }
practice_all_clear = 再放 { $count } 块就能全消。按「提示」看放法。
practice_all_clear_shown = 照着轮廓放：还差 { $count } 块就能全消。
garbage_title = 垃圾行
garbage_text = 每次四行的攻击会在警示条中等待，消行可以抵消。混乱度是同一次攻击中缺口换位的概率。
garbage_rate = 每分钟行数
garbage_messiness = 混乱度 { $percent }%
card_digging = 挖掘训练
card_digging_summary = 用最少的块数挑战基准
card_digging_about = 不计时间。基准是机器人在相同的方块和垃圾行下所需的块数。只有不看提示的首次尝试才计入最佳成绩。
card_digging_best = 最佳 { $gap }
digging_text = 用尽量少的方块挖掉 { $rows } 行。
digging_left = 剩余
digging_par = 基准
digging_next = 换一题
digging_under_par = 用 { $pieces } 块挖完，比基准少 { $count } 块！
digging_on_par = 用 { $pieces } 块挖完，正好追平基准！
digging_over_par = 用 { $pieces } 块挖完，比基准多 { $count } 块。
card_openers = 定式
card_openers_summary = 学得会，记得牢
card_openers_about = 用真实的出块搭建每个定式。越熟练，轮廓越淡；出错的会更早安排复习。
card_openers_due = { $count } 到期
openers_learn = 学习下一个
openers_review = 到期复习
openers_review_about = 先复习到期的，再学新的。下一个是「{ $name }」。
openers_about = { $about }首包成功率 { $one_side }%，算上镜像为 { $either }%。
openers_own_about = 你从 Fumen 添加的定式。
openers_damaged = 无法读取它的 Fumen。
openers_new = 未学
openers_level = { $level }/{ $top }
openers_due = { $level }/{ $top }，到期
openers_in_days =
    { $days ->
        [1] { $level }/{ $top }，明天
       *[other] { $level }/{ $top }，{ $days } 天后
    }
openers_add = 添加 Fumen
openers_add_text = 粘贴一个 Fumen：可以每页放一块，也可以每页一张图，灰色为已有堆叠，彩色为新放的方块。
openers_name = 给定式命名
openers_name_text = 它会排在列表的最上面。
openers_name_missing = 请输入名称。
openers_full = 你已有 { $count } 个自己的定式，请先删除一个。
openers_delete = 删除「{ $name }」
openers_this_bag = 这一包
openers_no_bag = 单靠一包搭不出它的第一张图。训练时会给你配好合适的方块。
openers_name_taken = 已有同名的定式。
openers_delete_question = 删除这个定式？
openers_delete_text = 「{ $name }」及其学习进度都将删除。
openers_misses = 出错
openers_other = 换一个
openers_no_other = 这一包搭不出定式库里的其他定式
openers_also = 这一包还能搭：{ $names }。
openers_list = { $first }、{ $second }
openers_list_more = { $names }及另外 { $count } 个
openers_now_all_clear = 现在清空场地，怎么放都行。
openers_built = 搭好了！熟练度 { $level } 级，级别越高，轮廓越淡。
openers_built_with_help = 搭好了，很快会再复习。
opener_miss_elsewhere = { $piece } 块不放在那里，再试一次。
opener_miss_order = { $piece } 块是放那里，但还不到时候。试试暂存。
opener_miss_spin = T 块要转进它的位置。
opener_miss_all_clear = 这样放就无法全消了，再试一次。
opener_error_pages = 它超过了 { $count } 页。
opener_error_no_pieces = 它没有放置方块，颜色也拼不成完整的方块。
opener_error_unbuildable = 不论按什么顺序，这些方块都放不到位。
opener_tki_name = TKI
opener_tki_about = 第一包就打出 T 旋消二。I 块要来得早。
opener_perfect_clear_name = 全消开局
opener_perfect_clear_about = 一边搭成方形，一边搭成楔形。下一包填上空隙，完成全消。
opener_dt_cannon_name = DT 炮
opener_dt_cannon_about = 用两包搭成，上层 T 旋消二，下层 T 旋消三。
opener_mko_name = MKO
opener_mko_about = 暂存 T 块，用第二包给 T 坑搭屋檐，打出 T 旋消二。
opener_albatross_name = 信天翁
opener_albatross_about = 先凌空打出 T 旋消二，第二包再接消三。
opener_hachispin_name = 二八炮
opener_hachispin_about = 第一包打出 T 旋消一，第二包接消三。
opener_single_double_name = SDPC
opener_single_double_about = 消一、消二、全消：两次 T 旋之后清空场地。
opener_grace_name = 六巧板
opener_grace_about = 暂存 T 块，搭出六列宽的长方形，再接全消。
opener_gamushiro_name = 糖浆炮
opener_gamushiro_about = 用两包打出 T 旋消三。任何首包都能起手。
opener_mountain_name = 山岳 2
opener_mountain_about = 在斜坡旁打出 T 旋消三。任何首包都能起手。
opener_honey_cup_name = 蜂蜜炮
opener_honey_cup_about = 打出 T 旋消三后，留下很适合全消的地形。
opener_stray_cannon_name = 迷走炮
opener_stray_cannon_about = 暂存一个 S 或 Z 块，在中间打出 T 旋消三。
opener_pancake_name = 松饼
opener_pancake_about = 用完整个第一包来搭 T 旋消三。
opener_mr_t_spin_name = Mr. T-Spin
opener_mr_t_spin_about = 在一侧墙边搭高塔，先 T 旋消一，再接消三。
opener_pelican_name = 鹈鹕
opener_pelican_about = 先凌空打出 T 旋消二，第二包再来一个。
opener_ajanba_name = Ajanba
opener_ajanba_about = 贴着底部，用两包打出两个 T 旋消二。
opener_mechanical_name = 机械 T2
opener_mechanical_about = 在底部打出 T 旋消二，再在剩下的地形旁打一个。

## The analysis of a game

verdict_book = 定式
verdict_best = 最佳
verdict_good = 不错
verdict_inaccuracy = 欠佳
verdict_mistake = 失误
verdict_blunder = 严重失误
loss_rows = { $amount } 行
loss_pieces = { $amount } 块
loss_points = { $amount } 分
moment_all_clear = 全消
moment_all_clear_text = 用全消清空了场地
moment_clear =
    { $clear ->
        [t_spin_double] T 旋消二
        [t_spin_triple] T 旋消三
       *[quad] 消四
    }
moment_clear_text = 打出了{ coach_part_clear }，教练也没找到明显更好的放法
moment_clear_dug_text = 打出了{ coach_part_clear }，还挖掉了{ coach_part_count }行垃圾
moment_opener_text = 用{ coach_part_count }块搭出了定式：{ $name }
suggestion_text =
    { $source ->
        [hold] 暂存，{ $piece }
       *[in_play] { $piece }
    } { $orientation ->
        [upright] 竖放
        [flat] 平放
       *[square] 放
    }在第 { $width ->
        [1] { $first }
       *[other] { $first }–{ $last }
    } 列{ $payoff ->
        [all_clear] ，可全消
        [now] ，打出{ coach_part_other_clear }
        [later] ，再接{ coach_part_other_clear }
       *[none] { "" }
    }
habit_pauses = 保持节奏
habit_burned_lines = 多攒消四
habit_unspun_ts = 多做 T 旋
habit_broken_back_to_backs = 保持 B2B
habit_stacking_over_gap = 别堵住缺口
habit_covered_holes = 堆叠不留空洞
habit_finesse = 减少按键
habit_part_times =
    { $count ->
        [2] 两次
       *[other] { " " }{ $count } 次
    }
habit_pauses_text = 你停顿了{ habit_part_times }，每次都比平时放一块久得多。
habit_burned_lines_text = 你消的 { $of } 行里有 { $count } 行是零散烧掉的，当时堆叠不高，本可以攒消四。
habit_unspun_ts_text = 你的 { $of } 个 T 块里有 { $count } 个没做 T 旋。
habit_broken_back_to_backs_text = 你断了{ habit_part_times } B2B，当时都有更好的放法。
habit_stacking_over_gap_text = 你有{ habit_part_times }压住了垃圾行的下一个缺口，当时都有更好的落点。
habit_covered_holes_text = 你有{ habit_part_times }盖出了空洞，当时都有更好的落点。
habit_finesse_text = 你放的 { $of } 块里有 { $count } 块用了多余的按键。
habit_with_loss = { $evidence }大约损失了 { $loss }。
review_no_big_mistake = 没有大错，但小错不少。「分析」能看出是什么习惯。

## The analysis screen

analysis_open = 分析
analysis_title = 分析
analysis_help = 教练只根据你当时能看到的信息，评判了每一块。你可以沿图表查看、演示更好的放法，或自己试一手。损失均为估算。
analysis_round = 第 { $round } 回合
analysis_working = 分析中……
analysis_won = { $time } 获胜
analysis_lost = { $time } 落败
analysis_accurate = 准确度 { $share }
analysis_turned = 转折点在 { $time }
analysis_percent = { $share }%
analysis_tab_game = 对局
analysis_tab_figures = 数据
analysis_tab_habits = 习惯
analysis_tab_match = 比赛
analysis_rounds = 回合
analysis_round_ended =
    { $result ->
        [won] 胜：对手{ $downfall }
       *[lost] 负：{ $downfall }
    }
analysis_round_detail = { $time }，准确度 { $accuracy }
analysis_round_detail_turned = { $time }，准确度 { $accuracy }，转折点在 { $turned }
analysis_ended_it = { $name } 的败因
downfall_buried = 在 10 秒内被 { $rows } 行压垮
downfall_own_stack = 垃圾行不多却触顶
downfall_no_top_out = 离开或被抢先
analysis_chance = 胜率
analysis_accuracy_graph = 准确度
analysis_bars = 送出和收到的行数
analysis_moments = 关键时刻
analysis_no_moments = 没有特别之处。
analysis_accuracy = 准确度
analysis_attack_per_piece = 每块攻击
analysis_burned = 烧行数
analysis_spun_ts = T 旋利用率
analysis_dug = 挖掘行数
analysis_inaccuracies = 欠佳
analysis_mistakes = 失误
analysis_blunders = 严重失误
analysis_place = 第 { $number }/{ $of } 块
analysis_verdict = { $verdict }，损失 { $loss }
analysis_gain = +{ $loss }
analysis_less = −{ $loss }
analysis_now = 当前
analysis_rival = 对手
analysis_previous_moment = 上一关键时刻
analysis_previous_piece = 上一块
analysis_next_piece = 下一块
analysis_next_moment = 下一关键时刻
analysis_retry = 重试失误
analysis_try = 试一手
analysis_no_mistakes = 没有找到可重试的失误。
analysis_this_game = 本局
analysis_recent_games = 最近四周，共 { $count } 局
analysis_no_habits = 本局没有造成明显损失的习惯。
analysis_drill_finesse = 练极简操作
analysis_drill_digging = 练挖掘
analysis_drill_spins = 练 T 旋
analysis_drill_stacking = 练堆叠
hint_piece_by_piece = 逐块
hint_moment = 关键时刻
hint_line = 演示放法
help_key_piece_by_piece = 上一块、下一块
help_key_moment = 上一个、下一个关键时刻
help_key_line = 演示下一种放法
retry_text = 尽力放好这一块，教练会来评判。
retry_text_with_garbage = 有 { $rows } 行垃圾即将升起，尽力放好这一块。
retry_place = { $number }/{ $of }
retry_best = 和教练的最佳放法一样好。
retry_good = 放得不错。
retry_next = 下一处失误
missed_title = 错过的机会
missed_text = { $goal }这个机会曾出现在你的对局中。
missed_none = 暂无
missed_later = { $count } 未到期
missed_due = { $count } 到期
missed_done = 完成
missed_none_text = 教练发现你错过的强力消行后，会把它做成谜题放在这里。

## The journey's map, and Today

journey_title = 旅程
journey_start = 开始旅程
journey_heading = 旅程 · 第 { $chapter }/{ $chapters } 章
journey_stars = { $won } / { $all }
journey_reward = { $stars } 星解锁新皮肤
journey_help = 每关教一样东西，各有三颗星。过关才能前进，不喜欢的可以跳过一关。多次尝试得到的星星会累计，用来解锁方块皮肤。
home_journey =
    { $days ->
        [0] 旅程，已得 { $stars }/144 星
       *[other] 旅程，已连续打卡 { $days } 天
    }
hint_stage = 关卡
hint_chapter = 章节
stage_number = 第 { $number } 关
stage_closed = 先通过「{ $stage }」
stage_closed_text = 这一关还没解锁。你的下一关是「{ $stage }」。
stage_help = { $hint }三颗星：{ $first }；{ $second }；{ $third }。
stage_won = 干得漂亮！
stage_missed = 这次没成功
stage_stars = { $count }/3 颗星
stage_best_stars = 本关最佳：{ $count }/3 颗星
stage_continue = 继续
stage_to_map = 地图
stage_spoken = { $title }，三颗星中已得 { $count } 颗
star_spoken_won = { $goal }：达成
star_took_pieces = 用 { $count } 块
star_took_time = 用时 { $time }
star_needs_win = 需要过关
star_new = 新
star_won_before = 已获得
skin_opened = 你的星星解锁了「{ $skin }」皮肤，可在「设置」的「外观」中选用。
today_title = 今日
today_with_streak =
    { $days ->
        [0] 今日
        [1] 今日 · 第 1 天
       *[other] 今日 · 连续打卡 { $days } 天
    }
today_server_game = 服务器的每日一局
today_puzzle_waits = 每日一题还没解开
today_all_done = 全部完成，明天见。
today_text = 每日一局：{ $game }。所有人的对局和谜题都相同。完成任意一项即可打卡，漏掉一天不算中断。
today_game = 玩每日一局
today_game_done = 每日一局：已玩
today_puzzle = 解每日一题
today_puzzle_done = 每日一题：已解
today_offline = 离线玩

## Calm results

calm_praise = 本局亮点
calm_tip = 下次试试
praise_all_clears =
    { $count ->
        [1] 你清空了整个场地
       *[other] 你清空了整个场地 { $count } 次
    }
praise_spins = 你完成了 { $count } 次旋消
praise_quads =
    { $count ->
        [1] 你一次消除了四行
       *[other] 你有 { $count } 次同时消除了四行
    }
praise_chain = 你引发了 { $count } 连锁
praise_combo = 你连续 { $count } 块都消了行
praise_level = 你升到了 { $level } 级
praise_dug = 你挖掉了 { $count } 个灰色行
praise_lines = 你消除了 { $count } 行
praise_pieces = 你放下了 { $count } 个方块
tip_fill_rows = 把方块从左到右铺开。一行没有缺口就会消失。
tip_holes = 落块之前，找一个不会在方块下面留空格的位置。
tip_gap = 别盖住最上面灰色行的缺口，好让下一块填进去。
tip_quads = 在边上空出一列，用长条去填：一次消四行得分最高。
tip_spins = 在屋檐下留一个 T 形缺口，把 T 块转进去。这比行数相同的普通消行得分更高。
tip_look_ahead = 这一块还在下落时，就瞄一眼下一块，想好放哪里。
tip_presses = 按住左或右，让方块滑到墙边，比一下下点按更快。
tip_at_once = 往上堆时留一条窄缝，最后再填，就能一次消掉好几行。
tip_few_pieces = 每盖住一个缺口，就要多花几块。慢慢来，一个也别盖。
tip_all_clear = 堆得又低又齐，让最后一块正好消得一格不剩。
tip_combo = 在一条窄缝旁边堆高，然后每块消一行。
tip_chain = 让方块架在缺口上方。下面那行消除后，它们就会掉下来填上缺口。
tip_flat = 让堆叠保持低矮，顶部大致平整，这样每一块都有地方放。
tip_well_played = 没出什么大问题。下次试着再快一点。

## Terms, each with what it means

terms_title = 术语
terms_open = 查看术语
terms_explain = 解释：{ $term }
term_hold = 暂存
term_hold_meaning = 用来存放一个方块的地方。再按暂存就把它换回来，每块只能换一次。
term_next = 预览
term_next_meaning = 接下来依次出现的方块。
term_ghost = 影子
term_ghost_meaning = 当前方块的虚影，显示它会落在哪里。
term_drops = 软降和硬降
term_drops_meaning = 软降让方块落得更快。硬降让它直接到底并立即锁定。
term_lines = 行数
term_lines_meaning = 没有缺口的一行会被消除，计为一行。一次消一、二、三行，分别叫消一、消二、消三。
term_level = 等级
term_level_meaning = 随消行而提升。等级越高，方块落得越快，得分也越多。
term_quad = 消四
term_quad_meaning = 用竖着的 I 块一次消除四行。得分远高于四次消一。
term_spin = T 旋
term_spin_meaning = 把 T 块转进直接落不进去的缺口，得分和攻击都很高。迷你 T 旋较弱。这类消行统称旋消。
term_combo = 连击
term_combo_meaning = 一块接一块地消行。连续第二次消行算 1 连击。
term_back_to_back = B2B
term_back_to_back_meaning = 即 back-to-back：连续打出消四或旋消，中间不夹普通消行，每次都有加成。
term_all_clear = 全消
term_all_clear_meaning = 消行之后，场地里一格不剩。也叫全清或 PC。
term_chain = 连锁
term_chain_meaning = 在落石模式中，消行后落下的石头可能再填满别的行。每多消一次，连锁就加一。
term_garbage = 垃圾行
term_garbage_meaning = 从底部升起的灰色行，每行有一个缺口。消除它们叫挖掘。场地旁的警示条显示即将到来的垃圾行。
term_attack = 攻击
term_attack_meaning = 你消行时送给对手的垃圾行。它们会先抵消正向你袭来的垃圾行。
term_attack_rate = 每分攻击
term_attack_rate_meaning = 你每分钟打出的攻击行数，也叫 APM。
term_surge = 蓄力
term_surge_meaning = 在联赛模式中，持续的 B2B 会积攒行数，下一次普通消行时全部打出。
term_top_out = 触顶
term_top_out_meaning = 堆叠到达场地顶部，因而输掉游戏。
term_speed = 每秒块数
term_speed_meaning = 你每秒放置的方块数，也叫 PPS。
term_keys = 每块按键
term_keys_meaning = 平均每个方块按几次键。按得越少就越快。
term_finesse = 极简操作
term_finesse_meaning = 用最少的按键放好每一块。哪一块超出了，就记一次多按。百分比是没有多按的方块所占的比例。
term_pace = 比最佳
term_pace_meaning = 与你最佳的一局相比，此刻领先或落后多少。
term_quad_rate = 消四率
term_quad_rate_meaning = 消除的行数中，由消四完成的比例。
term_drought = I 块干旱
term_drought_meaning = 上一个 I 块之后已经出了多少块。
term_grade = 段位
term_grade_meaning = 段位模式中按得分评定的级别：从 9 升到 1，再从 S1 升到 S9。
term_hole = 空洞
term_hole_meaning = 上方被方块盖住的空格。不把它挖开，这一行就消不掉。
term_well = 场地
term_well_meaning = 放方块的整个区域。你为消四特意空出的那一列则叫「井」。
term_burn = 烧行
term_burn_meaning = 零散地消掉本可以用于消四或旋消的行。
term_opener = 定式
term_opener_meaning = 开局方块的固定摆法，能接出强力消行。
term_accuracy = 准确度
term_accuracy_meaning = 你的放法与教练的最佳放法有多接近，从 0 到 100。
term_verdicts = 失误、严重失误
term_verdicts_meaning = 与教练的建议相比，「欠佳」损失较小，「失误」较大，「严重失误」最大。「定式」表示这一步是定式的一部分。
term_chance = 胜率
term_chance_meaning = 根据双方的堆叠、即将到来的垃圾行和至今的攻击估算得出。
term_bag = 7-bag
term_bag_meaning = 方块七个一包，每种各一个，所以哪一种都不会久等不来。
term_kick = 踢墙
term_kick_meaning = 方块没有空间旋转时，会被挪到附近转得开的位置。SRS 和 SRS+ 是两套挪动规则。
term_das = DAS 和 ARR
term_das_meaning = DAS 是按住左或右多久后方块开始连续移动。ARR 是之后每移动一列的时间。
term_fumen = Fumen
term_fumen_meaning = 记录场地的一串文字，玩家用它来分享局面。
term_streak = 连续打卡
term_streak_meaning = 你玩了每日一局或解开每日一题的天数。漏掉一天不会中断，连漏两天才会。

## Trends

trends_title = 趋势
trends_help = 每项数据先列出之前十局的平均值，再列出最近十局的，只算分析过的对局。停留在结算界面或打开分析，这一局就会被分析。
trends_measure = 指标
trends_mean = 十局平均
trends_rivals = 对手
trends_no_rivals = 这里会按对手统计你赢和输的回合。
hint_trends = 趋势
hint_measure = 指标
