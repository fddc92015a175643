//! Setting riddles and studying strategies.

mod riddles;
mod strategy;
