//! The solver, which finds exact scores.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod children;
mod coordinator;
mod follow_up;
mod lanes;
mod search;
mod table;
#[cfg(test)]
mod tests;

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, LazyLock, Mutex};

use parlour_protocol::games::connect_four::Column;

use self::children::Node;
use self::coordinator::Coordinator;
use self::search::{Search, Searcher};
use self::table::TranspositionTable;
use super::board::Board;
use super::book;

const SHARED_TABLE_BYTES: usize = 64 << 20;
const NEAR_TABLE_BYTES: usize = 256 << 10;
/// With fewer empty cells, a search is over before another thread has started.
const MIN_CELLS_FOR_THREADS: i32 = 24;

/// Computes exact scores for the side to move: 0 is a draw, a win is 22 minus the number of discs
/// that the winner will have played, and a loss is the negative of that.
///
/// Any number of threads may use a solver at once. Clones share its tables and its count of nodes.
#[derive(Clone)]
pub struct Solver {
    memory: Arc<SharedTables>,
    searcher: Searcher,
    has_book: bool,
    threads: usize,
}

struct SharedTables {
    far: TranspositionTable,
    /// One table for each core. A search locks a free one if it can, only to keep that table in its
    /// core's cache.
    near: Vec<(TranspositionTable, Mutex<()>)>,
    nodes: AtomicU64,
}

/// Returns true when a search should give up.
pub(super) type MustStop<'a> = &'a (dyn Fn() -> bool + Sync);

impl Solver {
    /// Creates a solver with the book and one thread. Its table's size is the largest power of two
    /// within `bytes`.
    pub fn with_table_bytes(bytes: usize) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let near = (0..cores)
            .map(|_| (TranspositionTable::new(NEAR_TABLE_BYTES.min(bytes)), Mutex::new(())))
            .collect();
        let memory = SharedTables { far: TranspositionTable::new(bytes), near, nodes: 0.into() };
        #[cfg(target_arch = "x86_64")]
        let searcher = avx2::searcher().unwrap_or(search::portable);
        #[cfg(not(target_arch = "x86_64"))]
        let searcher = search::portable;
        Self { memory: Arc::new(memory), searcher, has_book: true, threads: 1 }
    }

    /// Returns the solver that all of this process's strategies share, with a table of 64 MiB.
    pub fn shared(_: parlour_protocol::games::connect_four::Variant) -> Self {
        static SHARED: LazyLock<Solver> =
            LazyLock::new(|| Solver::with_table_bytes(SHARED_TABLE_BYTES));
        SHARED.clone()
    }

    /// Makes the solver search even the positions that are in its book.
    #[must_use]
    pub fn without_book(self) -> Self {
        Self { has_book: false, ..self }
    }

    /// Makes the solver search each position with this many threads.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: threads.max(1), ..self }
    }

    /// Returns how many positions the solver has searched, running searches included.
    pub fn nodes(&self) -> u64 {
        self.memory.nodes.load(Relaxed)
    }

    /// Empties the tables, so that the next search starts cold, as a benchmark needs.
    pub fn clear(&self) {
        self.memory.far.clear();
        self.memory.near.iter().for_each(|(table, _)| table.clear());
    }

    /// Returns a position's score.
    pub fn score(&self, board: Board) -> i32 {
        self.score_unless(board, &|| false).expect("nothing stops it")
    }

    /// Returns the score of playing each column, or `None` for a full column.
    pub fn columns(&self, board: Board) -> Vec<Option<i32>> {
        super::ALL.map(|column| self.column(board, column)).to_vec()
    }

    /// Returns the score of playing a column, or `None` if it is full.
    pub fn column(&self, board: Board, column: Column) -> Option<i32> {
        match board.landing(column) {
            0 => None,
            cell if board.winning_moves() & cell != 0 => Some(board.win_now()),
            cell => Some(-self.score(board.play(cell))),
        }
    }

    fn known(&self, board: Board) -> Result<Node, i32> {
        let node = Node::new(board)?;
        self.has_book.then(|| book::score(board)).flatten().map_or(Ok(node), Err)
    }

    pub(super) fn score_unless(&self, board: Board, must_stop: MustStop) -> Option<i32> {
        match self.known(board) {
            Ok(node) => self.run(&node, must_stop, |search| search.score(&node)),
            Err(score) => Some(score),
        }
    }

    /// Returns whether the score is at least `target`, which is quicker to find than the score
    /// itself.
    pub(super) fn reaches(&self, board: Board, target: i32, must_stop: MustStop) -> Option<bool> {
        let bound = match self.known(board) {
            Ok(node) => self.run(&node, must_stop, |search| search.probe(&node, target))?,
            Err(score) => score,
        };
        Some(bound >= target)
    }

    /// Runs the whole search on every thread. They share the table, and the first to finish has the
    /// answer.
    fn run(
        &self,
        node: &Node,
        must_stop: MustStop,
        work: impl Fn(&mut Search) -> Option<i32> + Sync,
    ) -> Option<i32> {
        if self.threads == 1 || node.left < MIN_CELLS_FOR_THREADS {
            return self.search(None, must_stop, &work);
        }
        let coordinator = Coordinator::new();
        let take_part = || {
            let found = self.search(
                Some(&coordinator),
                &|| coordinator.is_done.load(Relaxed) || must_stop(),
                &work,
            );
            coordinator.is_done.store(true, Relaxed);
            found
        };
        std::thread::scope(|scope| {
            let helpers: Vec<_> = (1..self.threads).map(|_| scope.spawn(take_part)).collect();
            let found = take_part();
            helpers.into_iter().fold(found, |found, helper| found.or(helper.join().ok().flatten()))
        })
    }

    fn search(
        &self,
        coordinator: Option<&Coordinator>,
        must_stop: MustStop,
        work: &impl Fn(&mut Search) -> Option<i32>,
    ) -> Option<i32> {
        let SharedTables { far, near, nodes } = &*self.memory;
        let free = near.iter().find_map(|(table, claim)| Some((table, claim.try_lock().ok()?)));
        let (table, _claim) = free.unzip();
        let report_nodes = |searched| {
            nodes.fetch_add(searched, Relaxed);
            must_stop()
        };
        let mut search = Search {
            searcher: self.searcher,
            far: far.buckets(),
            near: table.unwrap_or(&near[0].0).buckets(),
            coordinator,
            report_nodes: &report_nodes,
            nodes: 0,
            is_stopped: false,
            path: Vec::new(),
            solved_elsewhere: None,
        };
        let found = work(&mut search);
        search.finish();
        found
    }
}
