#pragma once

#include "gpu/sample.h"
#include "models/table_model.h"
#include "widgets/controls.h"

namespace gresdeck::ui {

class DataTable;
class FactList;

/// The newest figures of every GPU, above all that is known of the one that is selected.
class GpuList : public Card
{
public:
    GpuList();

    DataTable *table() const { return m_table; }
    void setGpus(const SnapshotPtr<gpu::GpuSample> &gpus);

private:
    void describe();

    SnapshotPtr<gpu::GpuSample> m_gpus;
    TableOf<gpu::GpuSample> *m_model;
    DataTable *m_table;
    ElidedLabel *m_footer;
    FactList *m_facts;
};

} // namespace gresdeck::ui
