# A healthy SUNK cluster, as its documentation describes one. Its workers are the test cluster's Slurm nodes.
apiVersion: v1
kind: List
items:
  - apiVersion: v1
    kind: Node
    metadata: {name: cpu-a, labels: {node.coreweave.cloud/class: cpu, node.coreweave.cloud/state: production}}
    status:
      addresses: [{type: InternalIP, address: 127.0.0.1}]
      allocatable: {cpu: "32", memory: 128Gi, pods: "110"}
      conditions: &ready [{type: Ready, status: "True"}]
      daemonEndpoints: &kubelet {kubeletEndpoint: {Port: 10250}}
  - apiVersion: v1
    kind: Node
    metadata:
      name: g1a
      labels: &gpu-labels {gpu.nvidia.com/class: H100, node.coreweave.cloud/state: production}
    status:
      addresses: [{type: InternalIP, address: 127.0.0.11}]
      allocatable: &gpu-machine {cpu: "128", memory: 1000Gi, pods: "110", nvidia.com/gpu: "8"}
      conditions: *ready
      daemonEndpoints: *kubelet
  - apiVersion: v1
    kind: Node
    metadata:
      name: g2a
      labels: *gpu-labels
    status:
      addresses: [{type: InternalIP, address: 127.0.0.12}]
      allocatable: *gpu-machine
      conditions: *ready
      daemonEndpoints: *kubelet
  - apiVersion: v1
    kind: Node
    metadata:
      name: g3a
      labels: *gpu-labels
    status:
      addresses: [{type: InternalIP, address: 127.0.0.13}]
      allocatable: *gpu-machine
      conditions: *ready
      daemonEndpoints: *kubelet

  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: slurm-state, namespace: tenant-slurm}
    spec: &claim {accessModes: [ReadWriteOnce], storageClassName: shared, resources: {requests: {storage: 32Gi}}}
    status: &bound {phase: Bound, capacity: {storage: 32Gi}}
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: slurm-database, namespace: tenant-slurm}
    spec: *claim
    status: *bound

  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: slurm-controller, namespace: tenant-slurm}
    spec:
      replicas: 1
      selector: {matchLabels: {app.kubernetes.io/name: slurmctld}}
      template:
        metadata: {labels: {app.kubernetes.io/name: slurmctld}}
        spec: &slurmctld
          containers: [{name: slurmctld, image: "slurm:22.05"}, {name: munged, image: "slurm:22.05"}]
          volumes: [{name: data, persistentVolumeClaim: {claimName: slurm-state}}]
    status: &one {observedGeneration: 1, replicas: 1, readyReplicas: 1}
  - apiVersion: v1
    kind: Pod
    metadata:
      name: slurm-controller-0
      namespace: tenant-slurm
      labels: {app.kubernetes.io/name: slurmctld}
      ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: slurm-controller, uid: slurmctld, controller: true}]
    spec: {<<: *slurmctld, nodeName: cpu-a, terminationGracePeriodSeconds: 0}
    status:
      phase: Running
      conditions: *ready
      containerStatuses:
        - {name: slurmctld, <<: &up {image: slurm, imageID: "", ready: true, restartCount: 0, state: {running: {}}}}
        - {name: munged, <<: *up}

  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: slurm-accounting, namespace: tenant-slurm}
    spec:
      replicas: 1
      selector: {matchLabels: {app.kubernetes.io/name: slurmdbd}}
      template:
        metadata: {labels: {app.kubernetes.io/name: slurmdbd}}
        spec: &slurmdbd
          containers: [{name: slurmdbd, image: "slurm:22.05"}, {name: munged, image: "slurm:22.05"}]
    status: *one
  - apiVersion: v1
    kind: Pod
    metadata:
      name: slurm-accounting-6d5f-x2k
      namespace: tenant-slurm
      labels: {app.kubernetes.io/name: slurmdbd, pod-template-hash: 6d5f}
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: slurm-accounting-6d5f, uid: slurmdbd, controller: true}]
    spec: {<<: *slurmdbd, nodeName: cpu-a, terminationGracePeriodSeconds: 0}
    status:
      phase: Running
      conditions: *ready
      containerStatuses:
        - {name: slurmdbd, <<: *up}
        - {name: munged, <<: *up}

  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: slurm-mysql, namespace: tenant-slurm}
    spec:
      replicas: 1
      selector: {matchLabels: {app.kubernetes.io/name: mysql}}
      template:
        metadata: {labels: {app.kubernetes.io/name: mysql}}
        spec: &mysql
          containers: [{name: mysql, image: "mysql:8"}]
          volumes: [{name: data, persistentVolumeClaim: {claimName: slurm-database}}]
    status: *one
  - apiVersion: v1
    kind: Pod
    metadata:
      name: slurm-mysql-0
      namespace: tenant-slurm
      labels: {app.kubernetes.io/name: mysql}
      ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: slurm-mysql, uid: mysql, controller: true}]
    spec: {<<: *mysql, nodeName: cpu-a, terminationGracePeriodSeconds: 0}
    status:
      phase: Running
      conditions: *ready
      containerStatuses:
        - {name: mysql, <<: *up}

  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: slurm-login, namespace: tenant-slurm}
    spec:
      replicas: 1
      selector: {matchLabels: {app.kubernetes.io/name: login}}
      template:
        metadata: {labels: {app.kubernetes.io/name: login}}
        spec: &login
          containers: [{name: munged, image: "slurm:22.05"}, {name: sshd, image: "slurm:22.05"}]
    status: *one
  - apiVersion: v1
    kind: Pod
    metadata:
      name: slurm-login-0
      namespace: tenant-slurm
      labels: {app.kubernetes.io/name: login}
      ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: slurm-login, uid: login, controller: true}]
    spec: {<<: *login, nodeName: cpu-a, terminationGracePeriodSeconds: 0}
    status:
      phase: Running
      conditions: *ready
      containerStatuses:
        - {name: munged, <<: *up}
        - {name: sshd, <<: *up}

  - apiVersion: sunk.coreweave.com/v1alpha1
    kind: NodeSet
    metadata: {name: slurm-h100, namespace: tenant-slurm, labels: {helm.sh/chart: slurm-7.1.0}}
    spec:
      replicas: 3
      template:
        metadata: {labels: &worker-labels {app.kubernetes.io/component: compute, app.kubernetes.io/instance: slurm-h100}}
        spec: &worker
          affinity:
            nodeAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                nodeSelectorTerms: [{matchExpressions: [{key: gpu.nvidia.com/class, operator: In, values: [H100]}]}]
          containers:
            - {name: slurmd, image: "slurm:22.05", resources: {limits: {memory: 500Gi, nvidia.com/gpu: "8"}}}
            - {name: munged, image: "slurm:22.05"}
    status: {desiredNumberScheduled: 3, currentNumberScheduled: 3, numberFeasible: 3, numberReady: 3, numberRunning: 0, numberDrain: 0}
  - apiVersion: v1
    kind: Pod
    metadata:
      name: gpu-01
      namespace: tenant-slurm
      labels: *worker-labels
      ownerReferences: &set [{apiVersion: sunk.coreweave.com/v1alpha1, kind: NodeSet, name: slurm-h100, uid: h100, controller: true}]
    spec: {<<: *worker, nodeName: g1a, terminationGracePeriodSeconds: 0}
    status: &working {phase: Running, conditions: *ready, containerStatuses: [{name: slurmd, <<: *up}, {name: munged, <<: *up}]}
  - apiVersion: v1
    kind: Pod
    metadata:
      name: gpu-02
      namespace: tenant-slurm
      labels: *worker-labels
      ownerReferences: *set
    spec: {<<: *worker, nodeName: g2a, terminationGracePeriodSeconds: 0}
    status: *working
  - apiVersion: v1
    kind: Pod
    metadata:
      name: gpu-03
      namespace: tenant-slurm
      labels: *worker-labels
      ownerReferences: *set
    spec: {<<: *worker, nodeName: g3a, terminationGracePeriodSeconds: 0}
    status: *working
