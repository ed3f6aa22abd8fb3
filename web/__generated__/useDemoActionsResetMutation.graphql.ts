/**
 * @generated SignedSource<<f70c94b5be0ca375860270485aab31ce>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type useDemoActionsResetMutation$variables = {
  id?: string | null | undefined;
};
export type useDemoActionsResetMutation$data = {
  readonly demoReset: {
    readonly password: string | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type useDemoActionsResetMutation = {
  response: useDemoActionsResetMutation$data;
  variables: useDemoActionsResetMutation$variables;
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
    "alias": null,
    "args": [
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
    "concreteType": "DemoTaskPayload",
    "kind": "LinkedField",
    "name": "demoReset",
    "plural": false,
    "selections": [
      {
        "alias": null,
        "args": null,
        "kind": "ScalarField",
        "name": "password",
        "storageKey": null
      },
      {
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
      }
    ],
    "storageKey": null
  }
];
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "useDemoActionsResetMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "useDemoActionsResetMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "1b97edb7e471b7baad84d9a0801296e3",
    "id": null,
    "metadata": {},
    "name": "useDemoActionsResetMutation",
    "operationKind": "mutation",
    "text": "mutation useDemoActionsResetMutation(\n  $id: ID\n) {\n  demoReset(input: {id: $id}) {\n    password\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "3f5435ab6baff98ee61b3368886d0dc6";

export default node;
