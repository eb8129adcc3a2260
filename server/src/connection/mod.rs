//! One WebSocket: frames in and out, pings, and closing.

mod account;
mod allowances;
mod chat;
mod hello;
mod inbox;
mod nesting;
mod session;
#[cfg(test)]
mod tests;
mod throttle;

use std::sync::Arc;
use std::time::Duration;

use futures::FutureExt;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, DuplexStream};
use tokio::time::Instant;
use tokio_tungstenite::tungstenite::error::ProtocolError;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_util::task::AbortOnDropHandle;

use self::inbox::Inbox;
use self::session::Session;
use self::throttle::{BREATH, Rest};
use crate::accounts::Door;
use crate::hub::{Hub, Outbox};
use crate::limits::Limit;

const SILENT_PINGS_ALLOWED: u32 = 3;
/// How long a closing connection gets to hear why.
const FAREWELL: Duration = Duration::from_secs(2);
/// What is read meanwhile. One who is sending too large a message hears only when it has done.
const FAREWELL_BYTES: u64 = 64 * 1024;
const FAREWELL_BYTES_IF_TOO_LARGE: u64 = 16 * 1024 * 1024;

const PIPE_BYTES: usize = 64 * 1024;

/// The client's end of a connection that needs no network, and no handshake.
pub fn in_memory(hub: &Arc<Hub>, door: Door) -> DuplexStream {
    let (client, server) = tokio::io::duplex(PIPE_BYTES);
    hub.tasks.spawn(serve(Arc::clone(hub), server, door));
    client
}

/// Serves a socket whose handshake is done, until it closes.
pub async fn serve(hub: Arc<Hub>, io: impl AsyncRead + AsyncWrite + Send + 'static, door: Door) {
    let (mut reader, writer) = tokio::io::split(io);
    let outbox = Arc::new(Outbox::new(hub.backlog.share(door.origin())));
    let mut session = Session::new(hub, Arc::clone(&outbox), door);
    // A task of its own, so that sending a state touches nothing of the reading side.
    let writing = AbortOnDropHandle::new(tokio::spawn(write(writer, Arc::clone(&outbox))));
    read(&mut reader, &mut session).await;
    outbox.close(CloseCode::Normal, "");
    Box::pin(session.end()).await;

    let is_too_large = outbox.close_code() == Some(CloseCode::Size);
    let most = if is_too_large { FAREWELL_BYTES_IF_TOO_LARGE } else { FAREWELL_BYTES };
    let _ = Box::pin(tokio::time::timeout(FAREWELL, writing.then(|_| hang_up(reader, most)))).await;
}

/// Returns when the connection should end.
async fn read(io: impl AsyncRead + Unpin, session: &mut Session) {
    let outbox = Arc::clone(&session.outbox);
    let (ping, limits) = (session.hub.config.patience.ping, &session.hub.config.limits);
    let largest = limits.of(Limit::MessageBytes);
    let hello_due = Instant::now() + limits.seconds(Limit::HelloSeconds);
    let mut inbox = Inbox::new(io, largest).await;
    let mut alarm = std::pin::pin!(tokio::time::sleep_until(hello_due.min(Instant::now() + ping)));
    let (mut silent_pings, mut stalled_pings) = (0, 0);
    loop {
        let frame = tokio::select! {
            // One who has been dismissed gets no further request in.
            biased;
            () = outbox.closing() => return,
            () = &mut alarm => {
                let (now, may_wait) = (Instant::now(), session.has_said_hello);
                if !may_wait && now >= hello_due {
                    session.hub.guard.note(Limit::HelloSeconds);
                    return outbox.close(CloseCode::Policy, "no hello in time (hello_seconds)");
                }
                alarm.as_mut().reset(if may_wait { now + ping } else { hello_due.min(now + ping) });
                silent_pings += 1;
                if silent_pings > SILENT_PINGS_ALLOWED {
                    return outbox.close(CloseCode::Away, "no answer to pings");
                }
                // One who talks and never reads would hold its output for ever.
                stalled_pings = if outbox.ping() { 0 } else { stalled_pings + 1 };
                if stalled_pings >= SILENT_PINGS_ALLOWED {
                    return outbox.close(CloseCode::Again, "not reading; connect again");
                }
                continue;
            }
            frame = inbox.next() => frame,
        };
        silent_pings = 0;
        match frame {
            Some(Ok(Message::Text(text))) => session.hear(&text).await,
            Some(Ok(Message::Binary(_))) => session.refuse_binary(),
            Some(Ok(Message::Close(close))) => return outbox.answer_close(close),
            // Every ping has to be answered, so one cannot be refused.
            Some(Ok(_)) if !session.may_ping(Instant::now().into_std()) => {
                return outbox.close(CloseCode::Policy, "too many pings");
            }
            Some(Ok(Message::Ping(payload))) => outbox.pong(&payload),
            Some(Ok(_)) => {}
            Some(Err(error)) => return close_for(&error, session),
            None => return,
        }
        if inbox.is_bloated() {
            inbox = Box::pin(Inbox::new(inbox.into_io(), largest)).await;
        }
        match session.throttle.rest.take() {
            Some(Rest::Pause(time)) => Box::pin(tokio::time::sleep(time)).await,
            Some(Rest::Breath) if inbox.has_more() => Box::pin(tokio::time::sleep(BREATH)).await,
            Some(Rest::Turn) if inbox.has_more() => tokio::task::yield_now().await,
            // Frames that are in the buffer already would otherwise keep this thread to themselves.
            _ => tokio::task::coop::consume_budget().await,
        }
    }
}

fn close_for(error: &Error, Session { hub, outbox, .. }: &Session) {
    match error {
        error if inbox::is_too_large(error) => {
            hub.guard.note(Limit::MessageBytes);
            outbox.close(CloseCode::Size, "that message is too large (message_bytes)");
        }
        Error::Utf8(_) => outbox.close(CloseCode::Invalid, "text must be UTF-8"),
        Error::Protocol(ProtocolError::ResetWithoutClosingHandshake) => {}
        Error::Protocol(_) => outbox.close(CloseCode::Protocol, "that is not a WebSocket frame"),
        _ => {}
    }
}

/// Returns when the close frame is out, or the socket fails. The request in hand is still seen
/// through then: it may have been committed already.
async fn write(mut io: impl AsyncWrite + Unpin, outbox: Arc<Outbox>) {
    let writing = async {
        loop {
            let batch = outbox.next_batch().await;
            io.write_all(&batch.bytes).await?;
            io.flush().await?;
            if batch.is_last {
                return io.shutdown().await;
            }
        }
    };
    let _: std::io::Result<()> = writing.await;
    outbox.close(CloseCode::Normal, "");
}

/// Reads on for a moment: closing with unread input resets the connection, and the peer may
/// then never see the close frame.
async fn hang_up(reader: impl AsyncRead + Unpin, most_bytes: u64) -> std::io::Result<()> {
    if tokio::io::copy(&mut reader.take(most_bytes), &mut tokio::io::sink()).await? == most_bytes {
        // Hanging up now would only bring a flooder back sooner.
        std::future::pending::<()>().await;
    }
    Ok(())
}
