//! One WebSocket: frames in and out, pings, and closing.

mod account;
mod allowances;
mod hello;
mod metered;
mod session;
mod throttle;

use std::sync::Arc;
use std::time::Duration;

use futures::future::OptionFuture;
use futures::{Sink, SinkExt, Stream, StreamExt};
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, DuplexStream};
use tokio::time::{Instant, MissedTickBehavior};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::error::ProtocolError;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message};

use self::metered::{Metered, Unheard};
use self::session::Session;
use crate::accounts::Door;
use crate::hub::{Hub, Outbox};
use crate::limits::Limit;

/// Requests are small, and tungstenite's default would be 128 KiB for each connection.
const READ_BUFFER_BYTES: usize = 2048;
const WRITE_BATCH_BYTES: usize = 16 * 1024;
/// Far above any one message. It bounds the pongs for a peer that pings and does not read.
const MOST_UNWRITTEN_BYTES: usize = 1024 * 1024;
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
pub async fn serve<S: AsyncRead + AsyncWrite + Unpin>(hub: Arc<Hub>, io: S, door: Door) {
    let largest = Some(hub.config.limits.of(Limit::MessageBytes));
    let config = WebSocketConfig::default()
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(WRITE_BATCH_BYTES)
        .max_write_buffer_size(
            MOST_UNWRITTEN_BYTES.max(hub.config.limits.of(Limit::OutputKib) << 10),
        )
        .max_message_size(largest)
        .max_frame_size(largest);
    let (io, unheard) = Metered::new(io, hub.config.limits.of(Limit::MessageBytes));
    let socket = WebSocketStream::from_raw_socket(io, Role::Server, Some(config)).await;
    let (mut sink, mut stream) = socket.split();
    let outbox = Arc::new(Outbox::new(Arc::clone(&hub.backlog)));
    let ping = hub.config.patience.ping;
    let mut session = Session::new(hub, Arc::clone(&outbox), door);

    let mut writing = Box::pin(write(&mut sink, &outbox));
    let is_written = {
        let mut reading = std::pin::pin!(read(&mut stream, &mut session, &unheard, ping));
        let is_written = tokio::select! {
            () = &mut reading => false,
            _ = &mut writing => true,
        };
        if is_written {
            // The request in hand is seen through: it may have been committed already.
            outbox.close(CloseCode::Normal, "");
            reading.await;
        }
        is_written
    };
    session.end().await;

    let deadline = Instant::now() + FAREWELL;
    if !is_written {
        outbox.close(CloseCode::Normal, "");
        let _ = tokio::time::timeout_at(deadline, &mut writing).await;
    }
    drop(writing);
    if let Ok(socket) = sink.reunite(stream) {
        let is_too_large = outbox.close_code() == Some(CloseCode::Size);
        let most = if is_too_large { FAREWELL_BYTES_IF_TOO_LARGE } else { FAREWELL_BYTES };
        let _ = tokio::time::timeout_at(deadline, hang_up(socket, most)).await;
    }
}

/// Returns when the connection should end.
async fn read(
    stream: &mut (impl Stream<Item = Result<Message, Error>> + Unpin),
    session: &mut Session,
    unheard: &Unheard,
    ping: Duration,
) {
    let outbox = Arc::clone(&session.outbox);
    let mut pings = tokio::time::interval_at(Instant::now() + ping, ping);
    pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let (mut silent_pings, mut stalled_pings) = (0, 0);
    let mut closing = std::pin::pin!(outbox.closing());
    let mut hello_due =
        Some(Box::pin(tokio::time::sleep(session.hub.config.limits.seconds(Limit::HelloSeconds))));
    loop {
        hello_due.take_if(|_| session.has_said_hello);
        let frame = tokio::select! {
            // One who has been dismissed gets no further request in.
            biased;
            () = &mut closing => return,
            Some(()) = OptionFuture::from(hello_due.as_mut()) => {
                session.hub.guard.note(Limit::HelloSeconds);
                return outbox.close(CloseCode::Policy, "no hello in time (hello_seconds)");
            }
            _ = pings.tick() => {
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
            frame = stream.next() => frame,
        };
        silent_pings = 0;
        frame.iter().flatten().for_each(|message| unheard.note(message));
        match frame {
            Some(Ok(Message::Text(text))) => session.hear(&text).await,
            Some(Ok(Message::Binary(_))) => session.refuse_binary(),
            Some(Ok(Message::Ping(_) | Message::Pong(_) | Message::Frame(_))) => {
                // tungstenite answers every ping, so one cannot be refused.
                if !session.may_ping(Instant::now().into_std()) {
                    return outbox.close(CloseCode::Policy, "too many pings");
                }
            }
            Some(Err(error)) if matches!(error, Error::Capacity(_)) || unheard.is_too_much() => {
                session.hub.guard.note(Limit::MessageBytes);
                return outbox.close(CloseCode::Size, "that message is too large (message_bytes)");
            }
            Some(Err(Error::Utf8(_))) => {
                return outbox.close(CloseCode::Invalid, "text must be UTF-8");
            }
            Some(Err(Error::Protocol(ProtocolError::ResetWithoutClosingHandshake))) => return,
            Some(Err(Error::Protocol(_))) => {
                return outbox.close(CloseCode::Protocol, "that is not a WebSocket frame");
            }
            Some(Ok(Message::Close(_)) | Err(_)) | None => return,
        }
        if let Some(pause) = session.throttle.pause.take() {
            Box::pin(tokio::time::sleep(pause)).await;
        }
        // Frames that are in the buffer already would otherwise keep this thread to themselves.
        tokio::task::coop::consume_budget().await;
    }
}

/// Returns when the close frame is out, or the socket fails.
async fn write(
    sink: &mut (impl Sink<Message, Error = Error> + Unpin),
    outbox: &Outbox,
) -> Result<(), Error> {
    loop {
        outbox.filled().await;
        while let Some(message) = outbox.pop() {
            if message.is_close() {
                return sink.send(message).await;
            }
            sink.feed(message).await?;
        }
        sink.flush().await?;
    }
}

/// Reads on for a moment: closing with unread input resets the connection, and the peer may
/// then never see the close frame.
async fn hang_up<S: AsyncRead + AsyncWrite + Unpin>(
    mut socket: WebSocketStream<Metered<S>>,
    most_bytes: u64,
) -> std::io::Result<()> {
    // This sends the reply to a peer's close frame.
    let _ = socket.flush().await;
    let io = &mut socket.get_mut().io;
    io.shutdown().await?;
    if tokio::io::copy(&mut io.take(most_bytes), &mut tokio::io::sink()).await? == most_bytes {
        // Hanging up now would only bring a flooder back sooner.
        std::future::pending::<()>().await;
    }
    Ok(())
}
