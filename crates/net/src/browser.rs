//! The page's own `fetch` and `WebSocket`. A browser never says why either failed.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use fourfall_protocol::limits::MAX_RESPONSE_BYTES;
use fourfall_protocol::{ConnectionError, HttpRequest, HttpResponse, ServerUrl, SocketEvent};
use gloo_events::EventListener;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::js_sys::Uint8Array;
use web_sys::wasm_bindgen::{JsCast, JsValue};
use web_sys::{AbortSignal, BinaryType, MessageEvent, Request, RequestInit, Response, WebSocket};

pub type Wake = Rc<dyn Fn()>;

/// Bytes that nobody can guess, for a token or a seat's key.
pub fn random() -> [u8; 16] {
    let mut bytes = [0; 16];
    web_sys::window()
        .and_then(|window| window.crypto().ok()?.get_random_values_with_u8_array(&mut bytes).ok())
        .expect("every browser has a source of randomness");
    bytes
}

/// The server that served the page.
pub fn page_server() -> Option<ServerUrl> {
    web_sys::window()?.location().href().ok()?.parse().ok()
}

/// Calls `done`, from the event loop, with the response or the reason why there is none.
pub fn fetch(
    request: HttpRequest,
    done: impl FnOnce(Result<HttpResponse, ConnectionError>) + 'static,
) {
    spawn_local(async move {
        let timeout = AbortSignal::timeout_with_u32(request.timeout.as_millis() as u32);
        done(match run(request, &timeout).await {
            Ok(response) => Ok(response),
            Err(_) if timeout.aborted() => Err(ConnectionError::TimedOut),
            Err(_) => Err(ConnectionError::Unexplained),
        });
    });
}

async fn run(
    HttpRequest { method, url, headers, body, .. }: HttpRequest,
    timeout: &AbortSignal,
) -> Result<HttpResponse, JsValue> {
    let init = RequestInit::new();
    init.set_method(method);
    init.set_redirect(web_sys::RequestRedirect::Error);
    init.set_signal(Some(timeout));
    if method != "GET" {
        init.set_body(&Uint8Array::from(body.as_slice()));
    }
    let request = Request::new_with_str_and_init(&url, &init)?;
    for (name, value) in headers {
        request.headers().set(name, &value)?;
    }
    let answer = web_sys::window().ok_or(JsValue::NULL)?.fetch_with_request(&request);
    let response: Response = JsFuture::from(answer).await?.unchecked_into();
    let body = bytes_of(&JsFuture::from(response.array_buffer()?).await?).ok_or(JsValue::NULL)?;
    Ok(HttpResponse { status: response.status(), body })
}

/// The bytes of an `ArrayBuffer`, unless it is something else or is too big.
fn bytes_of(buffer: &JsValue) -> Option<Vec<u8>> {
    let bytes = Uint8Array::new(buffer.dyn_ref::<web_sys::js_sys::ArrayBuffer>()?);
    (bytes.length() as usize <= MAX_RESPONSE_BYTES).then(|| bytes.to_vec())
}

/// Dropping it closes it, after what was sent.
pub(crate) struct Socket {
    /// `None` if the browser refused the URL. The listeners stop when they are dropped.
    connection: Option<(WebSocket, [EventListener; 3])>,
    events: Rc<RefCell<VecDeque<SocketEvent>>>,
}

impl Socket {
    pub(crate) fn open(url: String, wake: Wake) -> Self {
        let events = Rc::new(RefCell::new(VecDeque::new()));
        let closed = || SocketEvent::Closed(ConnectionError::Unexplained);
        let Ok(socket) = WebSocket::new(&url) else {
            events.borrow_mut().push_back(closed());
            // Wake from the event loop, since the caller does not expect to be re-entered.
            spawn_local(async move { wake() });
            return Self { connection: None, events };
        };
        socket.set_binary_type(BinaryType::Arraybuffer);
        let listeners = ["open", "message", "close"].map(|kind| {
            let (events, wake) = (events.clone(), wake.clone());
            EventListener::new(&socket, kind, move |event| {
                events.borrow_mut().push_back(match event.dyn_ref::<MessageEvent>() {
                    Some(message) => {
                        bytes_of(&message.data()).map_or_else(closed, SocketEvent::Bytes)
                    }
                    None if kind == "open" => SocketEvent::Opened,
                    None => closed(),
                });
                wake();
            })
        });
        Self { connection: Some((socket, listeners)), events }
    }

    pub(crate) fn send(&self, bytes: Vec<u8>) {
        if let Some((socket, _)) = &self.connection {
            // A socket that cannot send is closing, and its `close` event reports that.
            let _ = socket.send_with_u8_array(&bytes);
        }
    }

    pub(crate) fn next_event(&mut self) -> Option<SocketEvent> {
        self.events.borrow_mut().pop_front()
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        if let Some((socket, _)) = &self.connection {
            let _ = socket.close();
        }
    }
}
