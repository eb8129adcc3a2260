//! A bound on the bytes that go to make one message. tungstenite counts only their payload, and
//! would read empty fragments for ever.

use std::io;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::task::{Context, Poll};

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio_tungstenite::tungstenite::Message;

/// Enough for the largest message to come a byte to a fragment.
const BYTES_PER_PAYLOAD_BYTE: usize = 8;
/// What may have been read ahead of the message.
const SLACK_BYTES: usize = 16 * 1024;
const CONTROL_HEADER_BYTES: usize = 6;

/// The bytes read since the last whole message.
pub(super) struct Unheard {
    bytes: AtomicUsize,
    most: usize,
}

impl Unheard {
    /// A control frame may come between fragments, so it takes only its own bytes off the count.
    pub fn note(&self, message: &Message) {
        let is_whole = message.is_text() || message.is_binary();
        let heard = if is_whole { usize::MAX } else { message.len() + CONTROL_HEADER_BYTES };
        self.bytes
            .store(self.bytes.load(Ordering::Relaxed).saturating_sub(heard), Ordering::Relaxed);
    }

    pub fn is_too_much(&self) -> bool {
        self.bytes.load(Ordering::Relaxed) > self.most
    }
}

pub(super) struct Metered<S> {
    pub io: S,
    unheard: Arc<Unheard>,
}

impl<S> Metered<S> {
    pub fn new(io: S, message_bytes: usize) -> (Self, Arc<Unheard>) {
        let most = message_bytes.saturating_mul(BYTES_PER_PAYLOAD_BYTE).saturating_add(SLACK_BYTES);
        let unheard = Arc::new(Unheard { bytes: AtomicUsize::new(0), most });
        (Self { io, unheard: Arc::clone(&unheard) }, unheard)
    }
}

impl<S: AsyncRead + Unpin> AsyncRead for Metered<S> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        if self.unheard.is_too_much() {
            return Poll::Ready(Err(io::ErrorKind::InvalidData.into()));
        }
        let before = buffer.filled().len();
        let read = Pin::new(&mut self.io).poll_read(cx, buffer);
        self.unheard.bytes.fetch_add(buffer.filled().len() - before, Ordering::Relaxed);
        read
    }
}

impl<S: AsyncWrite + Unpin> AsyncWrite for Metered<S> {
    fn poll_write(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.io).poll_write(cx, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.io).poll_flush(cx)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.io).poll_shutdown(cx)
    }
}
