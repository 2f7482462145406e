//! Campaigns, from their files.
