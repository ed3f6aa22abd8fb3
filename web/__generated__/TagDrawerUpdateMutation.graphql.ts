/**
 * @generated SignedSource<<8e67a0d87a3e4be3614e95aadb54e27e>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type TagUpdateInput = {
  category?: string | null | undefined;
  id: string;
  name: string;
};
export type TagDrawerUpdateMutation$variables = {
  input: TagUpdateInput;
};
export type TagDrawerUpdateMutation$data = {
  readonly tagUpdate: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type TagDrawerUpdateMutation = {
  response: TagDrawerUpdateMutation$data;
  variables: TagDrawerUpdateMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "input"
  }
],
v1 = [
  {
    "alias": null,
    "args": [
      {
        "kind": "Variable",
        "name": "input",
        "variableName": "input"
      }
    ],
    "concreteType": "TagPayload",
    "kind": "LinkedField",
    "name": "tagUpdate",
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
            "name": "field",
            "storageKey": null
          },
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
    "name": "TagDrawerUpdateMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "TagDrawerUpdateMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "fa3a2d9b2766b931a25df7013fb3050a",
    "id": null,
    "metadata": {},
    "name": "TagDrawerUpdateMutation",
    "operationKind": "mutation",
    "text": "mutation TagDrawerUpdateMutation(\n  $input: TagUpdateInput!\n) {\n  tagUpdate(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "7dd9eedd555cf228e4f90e3193e67825";

export default node;
