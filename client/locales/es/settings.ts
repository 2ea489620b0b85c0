export const settings = {
  "settings.title": "Ajustes",
  "settings.time": "Tiempo y esperas",
  "settings.missing": "Si alguien se desconecta",
  "amount.seconds": "{count} s",
  "amount.minutes": "{count} min",
  "amount.no_limit": "Sin límite",

  "setting.slow": "Juego lento: cada espera dura el doble",
  "setting.time_limit_min": "Tiempo límite",
  "setting.absent_wait_s": "Esperar a quien falta",
  "setting.sits_out": "Descansa",
  "setting.stand_ins": "Después juega un bot en su lugar",
};
