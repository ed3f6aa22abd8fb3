/**
 * @generated SignedSource<<1a48f062201b9255e34622f3aeeec20b>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type useDemoActionsRemoveMutation$variables = {
  id?: string | null | undefined;
};
export type useDemoActionsRemoveMutation$data = {
  readonly demoRemove: {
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
    "name": "demoRemove",
    "plural": false,
    "selections": [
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
    "name": "useDemoActionsRemoveMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "useDemoActionsRemoveMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "45d93ad54ec3ae9b90997980aba31134",
    "id": null,
    "metadata": {},
    "name": "useDemoActionsRemoveMutation",
    "operationKind": "mutation",
    "text": "mutation useDemoActionsRemoveMutation(\n  $id: ID\n) {\n  demoRemove(input: {id: $id}) {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "5279f06326dc47fac0e898ab689996db";

export default node;
