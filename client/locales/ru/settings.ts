import type { Catalogue } from "../messages";

export const settings = {
  "settings.title": "Настройки",
  "settings.time": "Время и ожидание",
  "settings.missing": "Если кто-то отключился",
  "amount.seconds": "{count} с",
  "amount.minutes": "{count} мин",
  "amount.no_limit": "Без лимита",

  "setting.slow": "Медленная игра: времени вдвое больше",
  "setting.time_limit_min": "Время на игру",
  "setting.absent_wait_s": "Сколько ждать игрока",
  "setting.sits_out": "Отдыхает",
  "setting.stand_ins": "Потом за него играет бот",
} satisfies Catalogue;
