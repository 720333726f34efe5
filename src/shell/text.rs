//! The words of the frame.

pub use crate::shared::text::common::{COPY, DAILY_PUZZLE};

texts! {
    PAGES: "Pages", "Páginas";
    FULL_SITE: "Open in Treblecross ↗", "Abrir en Treblecross ↗";
    FOOTER: "Every number here is computed in your browser. Nothing is sent anywhere.",
        "Todo se calcula en tu navegador. No se envía nada a ningún sitio.";
    UPDATE_READY: "A new version is ready. Your games and your values are kept.",
        "Hay una versión nueva. Tus partidas y tus valores se conservan.";
    UPDATE: "Update", "Actualizar";

    OFFLINE_READY: "✓ Saved for use offline.", "✓ Guardado para usarlo sin conexión.";
    OFFLINE_NOT_READY: "Not yet saved for use offline.", "Aún no está guardado para usarlo sin conexión.";
    CREDIT: "The story and the counting come from the post “Cross, Treble Cross” (August 2024). The game is from",
        "La historia y los recuentos vienen del artículo «Cross, Treble Cross» (agosto de 2024). El juego es de";
    MORE_BELOW: "↓ More below", "↓ Hay más abajo";

    NOT_SAVED: "This browser’s storage is full or blocked: your games and progress are not being saved.",
        "El almacenamiento del navegador está lleno o bloqueado: tus partidas y tu progreso no se guardan.";
    NEWER_RELEASE: "A newer release wrote some of your data, so this tab leaves it alone. Reload or update to go on saving.",
        "Una versión más nueva ha escrito parte de tus datos, y esta pestaña no los toca. Recarga o actualiza para seguir guardando.";
    MOVED: "Treblecross has moved, and this copy gets no more updates.",
        "Treblecross se ha mudado, y esta copia ya no se actualiza.";
    MOVED_TO(1): "Its address is now {0}", "Su dirección es ahora {0}";
    GO_THERE: "Go to the new address", "Ir a la nueva dirección";
    GO_WITH_PROGRESS: "Go there with my progress", "Ir allí con mi progreso";

    GONE: "Treblecross is no longer at this address. This is your browser’s copy, and it still works.",
        "Treblecross ya no está en esta dirección. Esta es la copia de tu navegador, y sigue funcionando.";
    SAVE_BACKUP: "Save a backup", "Guardar una copia";
    TAKE_ALONG: "A backup takes your games and progress along: open it under Missions.",
        "Con una copia de seguridad te llevas tus partidas y tu progreso: ábrela en Misiones.";
    REMOVE_COPY: "Remove the site from this browser", "Quitar la web de este navegador";

    APP_MAY_NOT_SAVE(1): "This app’s browser may not have saved {0}.",
        "Puede que el navegador de esta aplicación no haya guardado {0}.";
    FRAME_MAY_NOT_SAVE(1): "The file {0} is not saved unless the page around this frame allows downloads (allow-downloads).",
        "El archivo {0} no se guarda si la página que contiene este marco no permite descargas (allow-downloads).";
    OTHER_WAYS: "Take it from here, or open this page’s link in your usual browser.",
        "Llévatelo desde aquí o abre el enlace de esta página en tu navegador habitual.";
    COPY_PAGE_LINK: "Copy this page’s link", "Copiar el enlace de esta página";
    UNOPENED: "The page around this frame does not allow new tabs (allow-popups). Open this address yourself:",
        "La página que contiene este marco no permite abrir pestañas (allow-popups). Abre tú esta dirección:";
    SHARE: "Share", "Compartir";
    CLOSE: "Close", "Cerrar";
}
