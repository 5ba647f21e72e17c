// Fills the test cluster's queue with distinct held jobs, far faster than sbatch can. Run it as root.
#include <slurm/slurm.h>

#include <array>
#include <cstdio>
#include <random>
#include <string>

#include <pwd.h>

namespace {

bool submit(const passwd &owner, std::mt19937 &random)
{
    std::string name = "train-" + std::to_string(random()) + "-lr" + std::to_string(random() % 1000);
    std::string gpus = "gres:gpu:" + std::to_string(1 << random() % 4);
    std::string script = "#!/bin/sh\ntrue\n";
    std::string path = "PATH=/usr/bin";
    std::array environment{path.data()};

    job_desc_msg_t job;
    slurm_init_job_desc_msg(&job);
    job.name = name.data();
    job.script = script.data();
    job.environment = environment.data();
    job.env_size = environment.size();
    job.work_dir = owner.pw_dir;
    job.user_id = owner.pw_uid;
    job.group_id = owner.pw_gid;
    job.priority = 0;
    job.min_nodes = 1 + random() % 3;
    job.time_limit = 10 + random() % 1000;
    job.tres_per_node = gpus.data();

    submit_response_msg_t *response = nullptr;
    if (slurm_submit_batch_job(&job, &response) != SLURM_SUCCESS)
        return false;
    slurm_free_submit_response_response_msg(response);
    return true;
}

} // namespace

int main(int argc, char *argv[])
{
    const passwd *owner = argc == 3 ? getpwnam(argv[1]) : nullptr;
    if (!owner) {
        std::fputs("usage: submitter USER COUNT\n", stderr);
        return 2;
    }
    slurm_init(nullptr);
    std::mt19937 random(owner->pw_uid);
    for (long left = std::strtol(argv[2], nullptr, 10); left > 0; --left) {
        if (!submit(*owner, random)) {
            slurm_perror("submitter");
            return 1;
        }
    }
}
