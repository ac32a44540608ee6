### Everything that a player of fourfall reads, in English.
### The syntax is Fluent's: https://projectfluent.org/fluent/guide/

## Times and dates

time_seconds = { $seconds } s
time_days = { $days }d { $rest }
age_unknown = no date
age_now = just now
age_minutes = { $minutes } min ago
age_hours = { $hours } h ago
age_days =
    { $days ->
        [one] { $days } day ago
       *[other] { $days } days ago
    }
