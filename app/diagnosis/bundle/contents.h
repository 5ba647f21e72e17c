#pragma once

#include "diagnosis/bundle/bundle.h"
#include "diagnosis/rule_context.h"
#include "logs/source.h"

// What a bundle asks the cluster, and the files that it makes of the answers. All of it is pure.
namespace gresdeck::bundle {

/// All that was gathered, with its secrets.
struct Material {
    Topic topic;
    QString cluster;
    slurm::Site site;
    Diagnosis diagnosis;
    Readings commands;
    Readings logs;
    QString script;
    gpu::GpuHistory samples;
    QList<Unchecked> unread; ///< Besides the readings that failed.
};

/// What support asks for first, whatever the diagnosis has read.
Probes probesFor(const Topic &topic);

/// The end of a log. With a `job`, only the lines of a daemon's log that name it.
Probe tailOf(const LogSource &source, const std::optional<slurm::Job> &job = {});

Bundle compose(const Material &material);

} // namespace gresdeck::bundle
