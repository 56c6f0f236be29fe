//! Who does something in the team's name.

use super::role::Role;

#[derive(Clone, Debug)]
pub enum Actor {
    /// The team's backend, with `--admin-key`.
    Backend,
    Staff {
        name: String,
        role: Role,
    },
    CommandLine,
    /// It ends a suspension whose time is over.
    Clock,
}

impl Actor {
    pub fn role(&self) -> Role {
        match self {
            Self::Staff { role, .. } => *role,
            Self::Backend | Self::CommandLine | Self::Clock => Role::Owner,
        }
    }

    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Staff { name, .. } => Some(name),
            Self::Backend | Self::CommandLine | Self::Clock => None,
        }
    }

    /// As the audit has it.
    pub fn via(&self) -> &'static str {
        match self {
            Self::Backend | Self::Staff { .. } => "key",
            Self::CommandLine => "command_line",
            Self::Clock => "clock",
        }
    }
}
