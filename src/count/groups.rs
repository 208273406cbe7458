//! A list sorted into numbered groups.

pub(super) struct Groups<T> {
    items: Vec<T>,
    /// Where each group starts, and where the last ends.
    starts: Vec<usize>,
}

impl<T: Copy + Default> Groups<T> {
    /// Sorts by counting. Items keep their order within a group.
    #[inline(always)]
    pub fn new(groups: usize, items: impl DoubleEndedIterator<Item = (usize, T)> + Clone) -> Self {
        let mut starts = vec![0; groups + 1];
        items.clone().for_each(|(group, _)| starts[group] += 1);
        (1..=groups).for_each(|group| starts[group] += starts[group - 1]);
        let mut sorted = vec![T::default(); starts[groups]];
        for (group, item) in items.rev() {
            starts[group] -= 1;
            sorted[starts[group]] = item;
        }
        Self { items: sorted, starts }
    }

    pub fn map<U>(self, change: impl Fn(&T) -> U) -> Groups<U> {
        Groups { items: self.items.iter().map(change).collect(), starts: self.starts }
    }

    /// Every item, group by group.
    pub fn items(&self) -> &[T] {
        &self.items
    }

    /// The items of the first so many groups.
    pub fn first(&self, groups: usize) -> &[T] {
        &self.items[..self.starts[groups]]
    }

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = &[T]> {
        self.starts.windows(2).map(|ends| &self.items[ends[0]..ends[1]])
    }
}
