/**
 * @generated SignedSource<<1fce91948ac16a5cd6b4b81dfa018a4b>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type DemoTaskStatus = "COMPLETE" | "FAILED" | "RUNNING";
export type useDemoActionsRemoveMutation$variables = {
  id?: string | null | undefined;
};
export type useDemoActionsRemoveMutation$data = {
  readonly demoRemove: {
    readonly task: {
      readonly status: DemoTaskStatus;
      readonly " $fragmentSpreads": FragmentRefs<"TaskNotice_task">;
    } | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type useDemoActionsRemoveMutation = {
  response: useDemoActionsRemoveMutation$data;
  variables: useDemoActionsRemoveMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "id"
  }
],
v1 = [
  {
    "fields": [
      {
        "kind": "Variable",
        "name": "id",
        "variableName": "id"
      }
    ],
    "kind": "ObjectValue",
    "name": "input"
  }
],
v2 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "status",
  "storageKey": null
},
v3 = {
  "alias": null,
  "args": null,
  "concreteType": "UserError",
  "kind": "LinkedField",
  "name": "userErrors",
  "plural": true,
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "message",
      "storageKey": null
    }
  ],
  "storageKey": null
};
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "useDemoActionsRemoveMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "DemoTaskPayload",
        "kind": "LinkedField",
        "name": "demoRemove",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "DemoTask",
            "kind": "LinkedField",
            "name": "task",
            "plural": false,
            "selections": [
              (v2/*:: as any*/),
              {
                "args": null,
                "kind": "FragmentSpread",
                "name": "TaskNotice_task"
              }
            ],
            "storageKey": null
          },
          (v3/*:: as any*/)
        ],
        "storageKey": null
      }
    ],
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "useDemoActionsRemoveMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "DemoTaskPayload",
        "kind": "LinkedField",
        "name": "demoRemove",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "DemoTask",
            "kind": "LinkedField",
            "name": "task",
            "plural": false,
            "selections": [
              (v2/*:: as any*/),
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "action",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "subject",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "error",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "id",
                "storageKey": null
              }
            ],
            "storageKey": null
          },
          (v3/*:: as any*/)
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "cacheID": "bea603dee4b4cd9221b504dbc9e753a2",
    "id": null,
    "metadata": {},
    "name": "useDemoActionsRemoveMutation",
    "operationKind": "mutation",
    "text": "mutation useDemoActionsRemoveMutation(\n  $id: ID\n) {\n  demoRemove(input: {id: $id}) {\n    task {\n      status\n      ...TaskNotice_task\n      id\n    }\n    userErrors {\n      message\n    }\n  }\n}\n\nfragment TaskNotice_task on DemoTask {\n  action\n  subject\n  status\n  error\n}\n"
  }
};
})();

(node as any).hash = "b415ae9749aaa3f42d15644cdc3a9a06";

export default node;
