//! The words that say something of an answer. Any other word is only a word.

use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Solution,
    Solutions,
    /// Things that are often solutions, and may be anything that the search met.
    Boards,
    Board,
    Total,
    /// Marks the next number as a record's: `#`, `No.`
    Ordinal,
    /// The same of the number before it.
    Nth,
    And,
    /// Up to symmetry, or only "different".
    Distinct,
    /// Some of the solutions: "first", "shown".
    Part,
    /// The letter.
    N,
    Size,
    Queens,
    /// Other words for it.
    Puzzle,
    For,
    Of,
    Prompt,
    Time,
    /// Anything else that a program counts.
    Statistic,
    /// What a trace of the search says.
    Searching,
    /// Narrows a denial, as in "no more solutions" or "no two queens attack".
    Qualifier,
    Not,
    Impossible,
    /// A value that is missing: `None`, `NaN`.
    Nothing,
    Found,
    Crash,
    /// A crash if it is denied: "No such file".
    System,
    Failure,
    Test,
    Expected,
    /// What a program says last.
    Farewell,
    Filler,
    Unknown,
}

/// In lower case, as `normalize` spells them. A `*` stands for any ending, and a whole word wins
/// over a stem. A `w` in place of an accent is what a file in Windows-1252 leaves of it.
const WORDS: [(Meaning, &str); 32] = [
    (
        Meaning::Solution,
        "solution sol soln way solucion soluciwn solucao soluwwo soluzione solucio solutia solutie \
        losung lwsung loesung oplossing losning rozwiazanie resenie resenje reseni ratkaisu \
        megoldas cozum solusi nghiem",
    ),
    (
        Meaning::Solutions,
        "solutions sols solns ways soluciones solucoes soluwwes soluzioni solucions solutii* \
        losungen lwsungen loesungen oplossingen losning* rozwiaz* resen* ratkaisu* megoldas* \
        cozum* formas maneras maneiras facons sposob*",
    ),
    (
        Meaning::Boards,
        "boards answers results arrangements configurations combinations possibilities models \
        layouts patterns variant*",
    ),
    (Meaning::Board, "board arrangement configuration answer result"),
    (
        Meaning::Total,
        "total* totaal count cnt counter sum number num nombre numero nwmero cantidad quantidade \
        anzahl insgesamt gesamt* aantal antal liczba pocet vsego kolicestvo toplam sayisi jumlah",
    ),
    (Meaning::Ordinal, "nth nr"),
    (Meaning::Nth, "st nd rd th ere eme"),
    (Meaning::And, "and or"),
    (Meaning::Distinct, "distinct unique fundamental symmetr* canonical unicas distintas"),
    (Meaning::Part, "first last show* print* display* max* limit top only saved written"),
    (Meaning::N, "n"),
    (Meaning::Size, "size dimension* order tamano tamanho taille grosse razmer*"),
    (
        Meaning::Queens,
        "queen queens nqueen* reinas reines rainhas regine damen dames damas koninginnen hetman* \
        ferz* vezir*",
    ),
    (Meaning::Puzzle, "problem problema probleme puzzle chessboard"),
    (Meaning::For, "for pour para fur fwr voor dla"),
    (Meaning::Of, "of"),
    (
        Meaning::Prompt,
        "enter input many please press choose choice select option type continue again ingres* \
        introdu* digit* informe entre* inseri* geben eingabe vvedite podaj",
    ),
    (
        Meaning::Time,
        "time times timing runtime elapsed took duration ms us ns s ws sec secs second seconds \
        milli* micro* nano* minutes real user sys cpu tiempo tempo temps zeit segundo* sekund* \
        secondes vrem*",
    ),
    (
        Meaning::Statistic,
        "node* step* call* iteration* comparison* operation* move* swap* state* attempt* tries \
        placements placed position* permutation* branch* conflicts backtracks recursi* restart* \
        generation* population fitness cost depth level seed memory mb kb bytes thread* core cores \
        line lines version checked checks tested tried visited explored examined \
        evaluated generated considered pruned rejected invalid partial duplicate* failures fails \
        per average length index",
    ),
    (
        Meaning::Searching,
        "trying try placing backtrack* removing removed remove checking undo* unsafe",
    ),
    (
        Meaning::Qualifier,
        "more other further another else mas mais weitere* attack* threat* conflict same share* \
        row rows column columns col diagonal* start* here if",
    ),
    (
        Meaning::Not,
        "no not cannot cant doesnt dont unable without kein* nicht pas aucun* \
        sin ningun* nao nwo nenhum* sem non nessun* geen ingen inga brak nie net ne yok tidak khong",
    ),
    (Meaning::Impossible, "impossib* imposib* impossivel unsolvable infeasible unsat* sorry"),
    (Meaning::Nothing, "none null nil nan undefined nothing false inf infinity"),
    (
        Meaning::Found,
        "found find exist* possible solved solvable success* true yes hay encontr* trouv* gefunden \
        trovat* gevonden najden*",
    ),
    (
        Meaning::Crash,
        "traceback segmentation segfault sigsegv sigabrt sigkill sigfpe sigterm dumped panic* \
        killed abort* fatal exception error errors errno erreur fehler errore erro osibka overflow \
        exceeded denied interrupt* terminate crash* truncated corrupt* smashing sanitizer \
        pointer illegal signal \
        speicherzugriffsfehler violacion violation",
    ),
    (Meaning::System, "file directory command bash sh zsh module recognized responding allocate"),
    (
        Meaning::Failure,
        "fail failed failing failure wrong incorrect mismatch timeout timed giving gave",
    ),
    (Meaning::Test, "test tests"),
    (Meaning::Expected, "expect* known"),
    (Meaning::Farewell, "done finished complete completed end bye goodbye thank*"),
    (
        Meaning::Filler,
        "the a an is are was were there in all out output ans res valid different your actual got \
        received has have to be we i it overall current my return returned value final grand correct de d",
    ),
];

type Entry = (&'static [u8], Meaning);

/// The entries under their first letters.
static INDEX: LazyLock<[Vec<Entry>; 32]> = LazyLock::new(|| {
    let mut index = [const { Vec::new() }; 32];
    for (meaning, words) in WORDS {
        for word in words.as_bytes().split(|&c| c == b' ') {
            index[initial(word)].push((word, meaning));
        }
    }
    index
});

fn initial(word: &[u8]) -> usize {
    usize::from(word[0] % 32)
}

/// The meaning of a run of letters, in any case.
pub fn meaning(word: &[u8]) -> Meaning {
    let mut by_stem = Meaning::Unknown;
    for &(entry, meaning) in &INDEX[initial(word)] {
        match entry {
            [stem @ .., b'*']
                if word.get(..stem.len()).is_some_and(|own| own.eq_ignore_ascii_case(stem)) =>
            {
                by_stem = meaning
            }
            _ if word.eq_ignore_ascii_case(entry) => return meaning,
            _ => {}
        }
    }
    by_stem
}

/// A set of meanings.
#[derive(Clone, Copy, Default)]
pub struct Meanings(u64);

impl Meanings {
    pub fn with(self, meaning: Meaning) -> Self {
        Self(self.0 | 1 << meaning as u8)
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Inlined, so that the list becomes a constant.
    #[inline(always)]
    pub fn has_any<const N: usize>(self, wanted: &[Meaning; N]) -> bool {
        let mut mask = 0;
        let mut at = 0;
        while at < N {
            mask |= 1 << wanted[at] as u8;
            at += 1;
        }
        self.0 & mask != 0
    }
}
