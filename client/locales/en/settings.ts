export const settings = {
  "settings.title": "Settings",
  "settings.time": "Time and waiting",
  "settings.missing": "If somebody drops out",
  "amount.seconds": "{count} s",
  "amount.minutes": "{count} min",
  "amount.no_limit": "No limit",

  "setting.slow": "Slow game: every wait is twice as long",
  "setting.time_limit_min": "Time limit",
  "setting.absent_wait_s": "Wait for a missing player",
  "setting.sits_out": "Sits out",
  "setting.stand_ins": "Then a bot plays for them",
};
