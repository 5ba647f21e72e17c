# The three operators' kinds, without their schemas, and a restricted role.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: nodesets.sunk.coreweave.com}
spec:
  group: sunk.coreweave.com
  scope: Namespaced
  names: {kind: NodeSet, plural: nodesets, categories: [lab]}
  versions:
    - name: v1alpha1
      served: true
      storage: true
      subresources: {status: {}, scale: {specReplicasPath: .spec.replicas, statusReplicasPath: .status.currentNumberScheduled}}
      schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: sunkclusters.sunk.coreweave.com}
spec:
  group: sunk.coreweave.com
  scope: Namespaced
  names: {kind: SunkCluster, plural: sunkclusters, categories: [lab]}
  versions:
    - name: v1alpha1
      served: true
      storage: true
      subresources: {status: {}}
      schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: nodesets.slinky.slurm.net}
spec:
  group: slinky.slurm.net
  scope: Namespaced
  names: {kind: NodeSet, plural: nodesets, categories: [lab]}
  versions:
    - name: v1beta1
      served: true
      storage: true
      subresources: {status: {}, scale: {specReplicasPath: .spec.replicas, statusReplicasPath: .status.replicas}}
      schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: nodesets.slurm.nebius.ai}
spec:
  group: slurm.nebius.ai
  scope: Namespaced
  names: {kind: NodeSet, plural: nodesets, categories: [lab]}
  versions:
    - name: v1alpha1
      served: true
      storage: true
      subresources: {status: {}, scale: {specReplicasPath: .spec.replicas, statusReplicasPath: .status.replicas}}
      schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: nodesetpowerstates.slurm.nebius.ai}
spec:
  group: slurm.nebius.ai
  scope: Namespaced
  names: {kind: NodeSetPowerState, plural: nodesetpowerstates, categories: [lab]}
  versions:
    - name: v1alpha1
      served: true
      storage: true
      subresources: {status: {}}
      schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: slurmclusters.slurm.nebius.ai}
spec:
  group: slurm.nebius.ai
  scope: Namespaced
  names: {kind: SlurmCluster, plural: slurmclusters, categories: [lab]}
  versions:
    - name: v1
      served: true
      storage: true
      subresources: {status: {}}
      schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
---
apiVersion: v1
kind: Namespace
metadata: {name: tenant-slurm}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: viewer, namespace: tenant-slurm}
rules:
  - {apiGroups: ["", sunk.coreweave.com], resources: [pods, nodesets], verbs: [get, list]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: viewer, namespace: tenant-slurm}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: viewer}
subjects: [{apiGroup: rbac.authorization.k8s.io, kind: User, name: viewer}]
