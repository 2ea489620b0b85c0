import type { Translation } from "../../locales/messages";
import type { en } from "./en";

export const es: Translation<typeof en> = {
  "site.loading": "Preparando los juegos",
  "site.several": "Varios dispositivos",
  "site.needs_server":
    "Para jugar en varios dispositivos, instala el programa gratuito uv en un ordenador e inicia allí un servidor con esta orden:",
  "site.keep": "Tenerlo siempre",
  "site.offline.ready": "Todos los juegos ya funcionan aquí sin conexión.",
  "site.offline.coming": "Los juegos aún se están descargando. Mantén la conexión un momento.",
  "site.offline.never":
    "Aquí los juegos necesitan conexión. Para jugar sin ella, ábrelos por https en una ventana que no sea privada.",
  "site.safari":
    "Safari borra un sitio tras una semana sin visitas, y con él los progresos de los niños. Lo que está en la pantalla de inicio se conserva.",
  "site.safari.save":
    "Si algún niño ya ha jugado aquí, guarda el archivo de la familia en la página de los mayores.",
  "site.safari.add":
    "Toca Compartir y luego «Añadir a pantalla de inicio». En un Mac es «Añadir al Dock».",
  "site.safari.open":
    "Abre el nuevo icono mientras tengas conexión. Empieza vacío, así que abre tu archivo en su página de los mayores.",
  "site.install":
    "Para abrirlo como una aplicación, elige «Instalar» o «Añadir a pantalla de inicio» en el menú del navegador.",
  "site.save":
    "Los progresos de los niños solo están en este dispositivo. Guarda de vez en cuando el archivo de la familia, en la página de los mayores.",
  "site.download": "Los juegos no han llegado enteros",
  "site.download.advice": "Revisa el wifi y vuelve a intentarlo. No se ha perdido nada.",
  "site.browser": "Este navegador no puede abrir los juegos por sí solo",
  "site.browser.advice":
    "Hace falta Safari 16.4, o un Chrome, Edge o Firefox reciente. Aun así puede jugar con un servidor: instala el programa gratuito uv en un ordenador y ejecuta allí esto.",
  "site.fault": "El juego se ha hecho un lío",
  "site.fault.advice": "Todas las jugadas están guardadas.",
  "site.full": "Este dispositivo está lleno",
  "site.full.advice":
    "No hay sitio para guardar una jugada. Borra fotos, vídeos o aplicaciones, y el juego seguirá donde estaba.",
  "site.blocked": "Este navegador no deja guardar partidas",
  "site.blocked.advice":
    "Permite las cookies y los datos de este sitio en los ajustes del navegador, o sal de la navegación privada.",
  "site.elsewhere": "Esta partida está abierta en otra pestaña",
  "site.elsewhere.advice": "Solo sigue en una pestaña a la vez. Todas las jugadas están guardadas.",
  "site.elsewhere.here": "Jugar aquí",
  "instead.home.return": "Volver a la última partida",
  "instead.link.connecting": "Preparándolo…",
  "instead.link.no_answer": "Seguimos preparándolo…",
  "instead.link.store_down": "Este dispositivo no puede guardar ahora. Seguimos intentándolo.",
  "instead.refusal.not_saved":
    "Este dispositivo no pudo guardarlo, así que nada ha cambiado. Inténtalo de nuevo.",
  "instead.refusal.unreachable": "El juego no está en marcha. Recarga la página.",
};
