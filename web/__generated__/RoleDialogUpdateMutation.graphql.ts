/**
 * @generated SignedSource<<68fb92421e785534f73c3d1a3110b69f>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type RoleUpdateInput = {
  id: string;
  permissions: ReadonlyArray<string>;
};
export type RoleDialogUpdateMutation$variables = {
  input: RoleUpdateInput;
};
export type RoleDialogUpdateMutation$data = {
  readonly roleUpdate: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type RoleDialogUpdateMutation = {
  response: RoleDialogUpdateMutation$data;
  variables: RoleDialogUpdateMutation$variables;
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
    "concreteType": "RolePayload",
    "kind": "LinkedField",
    "name": "roleUpdate",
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
    "name": "RoleDialogUpdateMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "RoleDialogUpdateMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "cc46ce2965e1eabc668c1e4fa2606a73",
    "id": null,
    "metadata": {},
    "name": "RoleDialogUpdateMutation",
    "operationKind": "mutation",
    "text": "mutation RoleDialogUpdateMutation(\n  $input: RoleUpdateInput!\n) {\n  roleUpdate(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "62b35495be96852ad924e74e90a93c1a";

export default node;
