/**
 * @generated SignedSource<<1ff690dd04fb8995410fd9d9142303cb>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type TagCreateInput = {
  category?: string | null | undefined;
  companyId?: string | null | undefined;
  isGlobal?: boolean | null | undefined;
  name: string;
};
export type TagDrawerCreateMutation$variables = {
  input: TagCreateInput;
};
export type TagDrawerCreateMutation$data = {
  readonly tagCreate: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type TagDrawerCreateMutation = {
  response: TagDrawerCreateMutation$data;
  variables: TagDrawerCreateMutation$variables;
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
    "name": "tagCreate",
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
    "name": "TagDrawerCreateMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "TagDrawerCreateMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "c258cb0fcddf61496b1df62dee2ee43b",
    "id": null,
    "metadata": {},
    "name": "TagDrawerCreateMutation",
    "operationKind": "mutation",
    "text": "mutation TagDrawerCreateMutation(\n  $input: TagCreateInput!\n) {\n  tagCreate(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "d5f6f8c33ef850c7c58b42fe696d3e9b";

export default node;
