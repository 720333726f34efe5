//! A link as a QR code.

use std::fmt::Write;

use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

use super::text::{QR_CODE, TOO_LONG_FOR_QR};

/// The blank modules that a scanner needs on each side.
const QUIET_ZONE: i32 = 4;

lazy! {
    pub fn qr_code(link: Memo<String>) -> AnyView, in extras {
        (move || drawing(&link.read())).into_any()
    }
}

fn drawing(link: &str) -> AnyView {
    let Ok(code) = QrCode::encode_text(link, QrCodeEcc::Low) else {
        return view! { <p class="note">{TOO_LONG_FOR_QR}</p> }.into_any();
    };
    let mut path = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            _ = write!(path, "M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    let side = code.size() + 2 * QUIET_ZONE;
    view! {
        <svg class="qr-code" role="img" aria-label=QR_CODE data-testid="qr-code" viewBox=format!("0 0 {side} {side}")>
            <rect width="100%" height="100%" />
            <path d=path />
        </svg>
    }
    .into_any()
}
