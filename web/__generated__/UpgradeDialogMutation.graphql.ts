/**
 * @generated SignedSource<<1ec0d758f5eb96a650a618339f9d54cb>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type UpgradeRequestCreateInput = {
  companyId?: string | null | undefined;
  message?: string | null | undefined;
  title?: string | null | undefined;
};
export type UpgradeDialogMutation$variables = {
  input: UpgradeRequestCreateInput;
};
export type UpgradeDialogMutation$data = {
  readonly upgradeRequestCreate: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type UpgradeDialogMutation = {
  response: UpgradeDialogMutation$data;
  variables: UpgradeDialogMutation$variables;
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
    "concreteType": "UpgradeRequestPayload",
    "kind": "LinkedField",
    "name": "upgradeRequestCreate",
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
    "name": "UpgradeDialogMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "UpgradeDialogMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "8ab3b328490a75e822c0b208bde00972",
    "id": null,
    "metadata": {},
    "name": "UpgradeDialogMutation",
    "operationKind": "mutation",
    "text": "mutation UpgradeDialogMutation(\n  $input: UpgradeRequestCreateInput!\n) {\n  upgradeRequestCreate(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "fef3d6d0be1fa486abc905cbda546aad";

export default node;
