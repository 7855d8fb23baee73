//! One execution of a program, with its answer graded.

use super::assessment::{Assessment, Standing};
use super::executions::{Executions, Pending};
use super::fixed_size;
use super::judgement::{AnswerScope, Judgement, Program, shorten};
use super::protocol::{Execution, ExecutionRequest, Failure, FailureCode};
use crate::board::Size;

pub struct Attempt<'a> {
    pub request: ExecutionRequest,
    pub execution: &'a Execution,
    /// `None` where nothing tells which size a script chose.
    pub assessment: Option<Assessment>,
}

impl<'a> Attempt<'a> {
    pub fn run(executions: &'a Executions, program: &Program, request: ExecutionRequest) -> Pending<Self> {
        Self::of(executions, program, executions.get(&request)?, request)
    }

    pub fn of(
        executions: &Executions,
        program: &Program,
        execution: &'a Execution,
        request: ExecutionRequest,
    ) -> Pending<Self> {
        let assessment = if program.fixed {
            fixed_size::assess(executions, execution)?
        } else {
            // What a script prints before it knows n is a prompt or a demonstration.
            let output =
                if request.entry.is_some() { &execution.output } else { execution.output_around_input().1 };
            let size = Size::new(request.n).ok();
            size.map(|size| Assessment::new(program, size, output, execution.returned_data()))
        };
        Ok(Self { request, execution, assessment })
    }

    pub fn n(&self) -> Option<usize> {
        self.assessment.as_ref().map(Assessment::n)
    }

    pub fn standing(&self) -> Standing {
        self.assessment.as_ref().map_or(Standing::Unread, |assessment| assessment.standing)
    }

    pub fn scope(&self) -> AnswerScope {
        self.assessment.as_ref().map_or(AnswerScope::Nothing, |assessment| assessment.summary.scope)
    }

    /// Why the execution did not end well.
    pub fn failure(&self) -> Option<Failure> {
        let execution = self.execution;
        // A script that asks for n in a loop, or waits for a key, runs out of input after its answer.
        let has_answered = self.standing() != Standing::Unread && !execution.output.trim().is_empty();
        let needs_all_output = execution.returned.is_none() && self.standing() != Standing::Right;
        match &execution.failure {
            Some(failure) if failure.code == FailureCode::Input && has_answered => None,
            None if execution.is_output_cut && needs_all_output => Some(Failure::new(FailureCode::Output)),
            failure => failure.clone(),
        }
    }

    pub fn is_failed(&self) -> bool {
        self.standing() != Standing::Right || self.failure().is_some()
    }

    /// Whether another execution printed, returned and ended in the same way.
    pub fn did_the_same(&self, other: &Execution) -> bool {
        let own = self.execution;
        (own.returned_data(), &own.output, own.failure_code())
            == (other.returned_data(), &other.output, other.failure_code())
    }

    /// The judgement of this execution alone.
    pub fn judgement(&self, program: &Program) -> Judgement {
        let readable = self.assessment.as_ref().filter(|assessment| assessment.standing != Standing::Unread);
        let judgement = match (self.failure(), readable) {
            (None, Some(assessment)) => Judgement::of_answer(program.clone(), assessment),
            (failure, _) => {
                Judgement::failed(program.clone(), &failure.unwrap_or(Failure::new(FailureCode::Unreadable)))
            }
        };
        Judgement {
            n: self.n(),
            returned: self.execution.returned.as_ref().map(|returned| shorten(&returned.text)),
            printed: self.execution.printed.clone(),
            ..judgement
        }
    }
}
